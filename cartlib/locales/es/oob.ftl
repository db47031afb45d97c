## OutOfBag

oob-title = Fuera de bolsa: evaluar sin coste
oob-label-truth = real
oob-label-tree = árbol { $number }
oob-label-vote = predicción
oob-label-drawn = un punto por extracción
oob-label-out = fuera de bolsa
oob-data = ¿Se puede evaluar el bagging sin apartar { $rows }?
    .detail = { $task } Vemos { $shown }, un{ o } por columna.
    .note = Se han elegido al azar, y los árboles son los primeros del ensamble.
oob-left-out = A la remuestra bootstrap de cada árbol le faltan algun{ o }s { $rows }.
    .detail = Para ese árbol, están fuera de bolsa (OOB, «out of bag»).
oob-ask = Con un millón de { $rows } hacemos un millón de extracciones. ¿Qué fracción no sale?
    .answer = Cerca del { $limit }: cada una de las n extracciones falla con probabilidad 1 − 1/n, y (1 − 1/n)ⁿ tiende a 1/e.
oob-table-size = número de { $rows }, n
oob-share-axis = fracción que queda fuera
oob-one-sample = una remuestra bootstrap
oob-expected = valor esperado
oob-measured = fuera de bolsa, por árbol
oob-share = Con más { $rows }, la fracción que queda fuera se estabiliza en el { $limit }.
    .detail = { CAP(un) } { $row } se libra de cada extracción con probabilidad 1 − 1/n.
    .note = El eje de n es logarítmico.
oob-row = Sobre { el } { $row } marcad{ o } solo { $count ->
        [one] vota el árbol que nunca l{ o } vio
       *[other] votan los { $count } árboles que nunca l{ o } vieron
    }.
    .detail = Predicción: { $said }. Realidad: { $truth }.
    .note = Para esos árboles es { un } { $row } nuev{ o }, como si fuera de prueba.
oob-rows = Hacemos lo mismo con cada { $row } y evaluamos las predicciones.
    .detail = { $scored ->
            [average_precision] Los empates salen como «{ $first }»; al evaluar usamos la fracción de votos.
            [accuracy] Si hay empate, elegimos la primera clase de la leyenda.
           *[r2] Cada una es la media de sus votos.
        }
    .note = Si { un } { $row } salió en todas las remuestras, no tiene votos y se omite. Se evalúa toda la tabla, no solo estas columnas.
oob-crossed = validación cruzada, media de { $folds } bloques
oob-range = rango de los bloques
oob-few = { $verdict ->
        [lower] Con { $count } árboles, OOB es más pesimista que la validación cruzada.
        [higher] Con { $count } árboles, aquí OOB supera a la validación cruzada.
       *[same] Con { $count } árboles, OOB ya iguala a la validación cruzada.
    }
    .detail = En promedio, solo { $voters } árboles votan sobre cada { $row }.
    .note = Se mide { $metric }: cuanto más, mejor, y 1 es perfecto. La validación cruzada aparta cada bloque por turno.
oob-meet = { $met ->
        [yes] Con { $count } árboles, OOB concuerda: cae en el rango de los bloques.
       *[no] Con { $count } árboles, OOB sigue fuera del rango de los bloques.
    }
    .detail = La validación cruzada entrenó { $extra } árboles más; OOB, ninguno.
    .note = Ambas suponen { $rows } independientes: con grupos u orden temporal, las dos son optimistas.
