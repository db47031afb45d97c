## OutOfBag

oob-title = Fuera de bolsa: una prueba gratis
oob-label-truth = valor real
oob-label-tree = árbol { $number }
oob-label-vote = predicción
oob-label-drawn = una extracción
oob-label-out = fuera de bolsa
oob-data = ¿Se puede evaluar el bagging sin apartar { $rows }?
    .detail = Cada columna es un{ o } de { ROWS($count) }.
    .note = Se ven { $shown } { $rows } al azar y los primeros árboles del conjunto.
oob-left-out = A la remuestra de cada árbol le faltan algun{ o }s { $rows }.
    .detail = Para ese árbol, están fuera de bolsa (OOB).
oob-ask = En una tabla enorme, ¿qué fracción de { $rows } deja fuera una remuestra?
    .answer = Cerca del { $limit }: cada una de las n extracciones falla con probabilidad 1 − 1/n, y (1 − 1/n)ⁿ tiende a 1/e.
oob-table-size = { $rows } en la tabla, n
oob-share-axis = fracción que queda fuera
oob-one-sample = una remuestra bootstrap
oob-expected = valor esperado
oob-measured = fuera en nuestros árboles
oob-share = Al crecer la tabla, lo que queda fuera se estabiliza en el { $limit }.
    .detail = Queda fuera quien no sale en ninguna de las n extracciones.
    .note = Cada extracción l{ o } pasa por alto con probabilidad 1 − 1/n.
oob-row = Sobre { el } { $row } marcad{ o } solo { $count ->
        [one] vota el árbol que nunca l{ o } vio
       *[other] votan los { $count } árboles que nunca l{ o } vieron
    }.
    .detail = Predicción: { $said }. Valor real: { $truth }.
    .note = Para esos árboles es { un } { $row } nuev{ o }, como si fuera de prueba.
oob-rows = Hacemos lo mismo con cada { $row } y puntuamos las predicciones.
    .note = Si todos los árboles sacaron { un } { $row }, no tiene votos y se omite. En un empate gana la primera clase.
oob-crossed = validación cruzada, con el rango de sus pliegues
oob-few = { $verdict ->
        [lower] Con { $count } árboles, OOB es más pesimista que la validación cruzada.
        [higher] Con { $count } árboles, aquí OOB supera a la validación cruzada.
       *[same] Con { $count } árboles, OOB ya iguala a la validación cruzada.
    }
    .detail = De media, solo { $voters } árboles votan sobre cada { $row }.
    .note = Se mide { $metric }: cuanto más, mejor, y 1 es perfecto.
oob-meet = { $met ->
        [yes] Con { $count } árboles coinciden, dentro del rango de los pliegues.
       *[no] Con { $count } árboles, OOB sigue fuera del rango de los pliegues.
    }
    .detail = La validación cruzada entrenó { $folds } conjuntos más; OOB, ninguno.
    .note = Ambas suponen { $rows } independientes: con grupos u orden temporal, las dos son optimistas.
