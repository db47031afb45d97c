## Los ocho pisos

flats-row = piso
    .plural = pisos
    .gender = masculine
flats-column-area = área
    .unit = decenas de m²
flats-column-rent = alquiler
    .unit = cientos de €
