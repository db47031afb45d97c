## Iris

iris-row = flor
    .plural = flores
    .gender = feminine
iris-column-petal-length = largo del pétalo
    .short = largo
    .unit = cm
iris-column-petal-width = ancho del pétalo
    .short = ancho
    .unit = cm
iris-column-sepal-length = largo del sépalo
    .unit = cm
iris-column-sepal-width = ancho del sépalo
    .unit = cm
iris-column-species = especie
