from cartlib.datasets import iris
from cartlib.stage import Diagram, Plane, Score, Story, Term
from cartlib.studies.growing import grow_on
from cartlib.studies.scoring import rows_right


class Depth(Story):
    heading = "One level at a time"

    def construct(self) -> None:
        flowers = iris().columns("sepal_length", "sepal_width")
        names = self.about(flowers)
        whole = grow_on(flowers, self.options, max_depth=3).tree
        plane, diagram, score = Plane.of(names), Diagram(flowers, whole), Score()

        with self.beat("data", "Can sepals alone tell the species apart?"):
            self.show(plane)

        for depth in range(1, whole.depth + 1):
            tree = whole.truncated(depth)
            right = rows_right(tree, flowers)
            with self.beat(f"depth-{depth}", f"Depth {depth} gets {right} of {len(flowers)} flowers right."):
                plane.tree = diagram.tree = tree
                score.terms = [Term(str(len(tree.leaves)), "leaves"), Term(str(right), "correct")]
                self.show(diagram, score)
                self.move(1.2)
            self.results[f"right_at_depth_{depth}"] = right
