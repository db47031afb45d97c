## Made-up points

points-row = point
    .plural = points
    .gender = neuter
points-column-x1 = x₁
points-column-x2 = x₂
points-column-class = class
points-class-0 = class 0
points-class-1 = class 1
