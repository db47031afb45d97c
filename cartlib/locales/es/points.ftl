## Puntos inventados

points-row = punto
    .plural = puntos
    .gender = masculine
points-column-x1 = x₁
points-column-x2 = x₂
points-column-class = clase
points-class-0 = clase 0
points-class-1 = clase 1
