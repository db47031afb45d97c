## Las ocho viviendas

flats-row = vivienda
    .plural = viviendas
    .gender = feminine
flats-column-area = superficie
    .unit = decenas de m²
flats-column-rent = alquiler
    .unit = cientos de €
