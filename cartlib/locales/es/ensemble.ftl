## Común a las películas de conjuntos de árboles

ensemble-trees = { $count ->
        [one] árbol
       *[other] árboles
    }
ensemble-trees-axis = número de árboles, B
ensemble-some-rows = se usan { $shown } de { ROWS($count) }
ensemble-two-features = se usan 2 de { $count } { -features }
ensemble-never-drawn = no sale nunca
ensemble-probability = probabilidad de { $label }
ensemble-metric-average-precision = precisión media
ensemble-metric-accuracy = { -accuracy }
ensemble-metric-r2 = R²
ensemble-metric-axis = { $metric } (1 es lo ideal)
