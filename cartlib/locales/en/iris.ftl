## Iris

iris-row = flower
    .plural = flowers
    .gender = neuter
iris-column-petal-length = petal length
    .short = length
    .unit = cm
iris-column-petal-width = petal width
    .short = width
    .unit = cm
iris-column-sepal-length = sepal length
    .unit = cm
iris-column-sepal-width = sepal width
    .unit = cm
iris-column-species = species
