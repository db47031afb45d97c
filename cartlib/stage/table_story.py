"""A film that may work on only part of a user's table, and then says so under its title."""

from cartlib.datasets import Dataset
from cartlib.stage.figure import Figure
from cartlib.stage.geometry import BODY
from cartlib.stage.names import Names
from cartlib.stage.readouts import Note
from cartlib.stage.story import Story


class TableStory(Story):
    def setup(self) -> None:
        super().setup()
        self.source = Note("", (BODY.left + 2, 132), 24, self.theme.muted, "left", width=960)
        self.show(self.source)

    def use(self, *parts: Dataset) -> Names:
        """Like `about`, given every row that the film uses, such as its training and test rows."""
        names, table = self.about(parts[0]), self.options.data
        rows, features, said = sum(map(len, parts)), len(parts[0].features), []
        if table is not None and rows < len(table):
            said.append(self.words("label-rows-used", used=rows, count=len(table)))
        if table is not None and features < len(table.features):
            said.append(self.words("label-features-used", used=features, count=len(table.features)))
        self.source.text = "  ·  ".join(said)
        return names

    def show_only(self, *figures: Figure) -> None:
        super().show_only(self.source, *figures)
