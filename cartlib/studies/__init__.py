"""The numbers behind the films. What several share is here, and each film's own study is in `films`."""
