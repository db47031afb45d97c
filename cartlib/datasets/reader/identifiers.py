"""Columns that tell rows apart. A tree would learn them by heart, and a film would show who is who."""

import re

import numpy as np
from pandas.api.types import is_any_real_numeric_dtype

from cartlib.datasets.reader.columns import FEW, GLANCE, Column
from cartlib.datasets.reader.numbers import looks_numeric
from cartlib.datasets.reader.text import words_of

# Headers are matched as folded words.
SAVED_INDEX = re.compile(r"(unnamed \d+)?")
ID = re.compile(r"(.* )?(id|uuid|identifier|identificador)|(id|identificador) .*|rowid|userid")
PERSONAL_NUMBER = re.compile(r"(.* )?(dni|nif|nie|nia|niu|curp|rut|ssn|cedula|passport|pasaporte)")
PERSON = "(student|alumn[oa]|estudiante|patient|paciente|customer|cliente|employee|emplead[oa]|subject|sujeto)"
SERIAL = re.compile(
    rf"index|indice|row|fila|rownames|no|nro|num|numero|number|code|codigo|expediente|matricula|phone|telefono|{PERSON}"
    rf"|({PERSON}|row|record|serial|case|roll|phone) (no|number|code)"
    rf"|(n|no|nro|num|numero|cod|codigo)( del?)? ({PERSON}|expediente|matricula|lista|registro|fila)"
)
NAME = re.compile(
    rf"((first|last|full|given|family|user|{PERSON}) ?)?name|surname"
    rf"|nombres?( completo| y apellidos?|( del?)? {PERSON})?"
    r"|(.* )?(apellidos?( .*)?|e ?mail( address)?|correo( electronico)?)"
)


def by_header(column: Column, header: str) -> str | None:
    """Why the header marks this column as an identifier, if it does."""
    words = words_of(header)
    if not header or (words and SAVED_INDEX.fullmatch(words)):
        return "a saved index" if column.cells.is_unique else "no header"
    numbered = ID.fullmatch(words) or PERSONAL_NUMBER.fullmatch(words)
    serial = SERIAL.fullmatch(words) or header == "#"
    if not (numbered or serial or NAME.fullmatch(words)):
        return None
    texts = [column.texts[index] for index in column.present]
    numeric = is_any_real_numeric_dtype(column.cells) or all(map(looks_numeric, texts[:GLANCE]))
    varied = len(texts) > min(FEW, len(column.cells) / 2)
    if numbered:
        return "an identifier" if numeric or varied else None
    if serial and numeric:  # "index" and "number" can be measurements too
        whole = all(text.isdecimal() for text in texts)
        return "an identifier" if whole and np.all(column.counts[column.present] == 1) else None
    if serial:
        return "an identifier" if varied else None
    return "names" if not numeric and len(texts) > 2 else None


def by_values(column: Column) -> str | None:
    """Why a column of words is an identifier, if it is."""
    distinct, rows = len(column.present), column.counts[column.present].sum()
    if distinct == len(column.cells) > 3 or distinct > max(FEW, rows / 2):
        return "mostly unique text"
    return None
