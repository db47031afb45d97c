"""Each film's study, named like its file in scenes/."""
