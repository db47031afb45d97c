"""A film may be played twice, once to time it and once to draw it. Its study is computed once."""

from functools import lru_cache

# The caller shares the result with the next play, so it must not change it.
remembered = lru_cache(maxsize=1)
