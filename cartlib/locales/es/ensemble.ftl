## Común a las películas de ensambles de árboles

ensemble-trees = { $count ->
        [one] árbol
       *[other] árboles
    }
ensemble-trees-axis = número de árboles, B
ensemble-never-drawn = marca hueca: no salió
ensemble-probability = probabilidad media de «{ $label }»
ensemble-metric-average-precision = precisión media (AP)
ensemble-metric-accuracy = { -accuracy }
ensemble-metric-r2 = R²
ensemble-bagging = bagging
ensemble-forest = bosque aleatorio
ensemble-task = Predecimos «{ $target }» en { ROWS($count) }.
ensemble-precision = AP: mide si el modelo pone primero { los } { $rows } de clase «{ $label }». Orden al azar: cerca de { $chance }; orden perfecto: 1.
