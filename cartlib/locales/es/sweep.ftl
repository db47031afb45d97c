## ThresholdSweep

sweep-title = En busca del mejor { -threshold }
sweep-tag = { -gain } { $gain }
sweep-bar = { $number }:  { $rule }
sweep-data = Un { -split } puede ir en cualquier sitio. ¿Cuántos hay que probar?
    .detail = { $sampled ->
            [yes] Usamos { $count } de { los } { ROWS($total) }.
           *[no] { ROWS($count) } y dos { -features }.
        }
    .note = La película omite { los } { $rows } con huecos y, si la tabla es grande, toma una muestra al azar.
sweep-flip = Hemos cambiado de clase { el } { $row } { $number }, en { $point }.
sweep-sort = Primero, ordenamos { los } { $rows } según cada { -feature }.
    .note = Un { -split } en una { -feature } solo ve el orden de esa { -feature }.
sweep-gain = Un { -threshold } { los } divide en dos grupos.
    .detail = Su { -gain } es la bajada de { $criterion }.
    .note = La impureza de cada lado cuenta en proporción a su tamaño.
sweep-ask-count = ¿Cuántos { -thresholds } merece la pena probar en { $feature }?
    .detail = Piensa en qué cambia al mover la línea.
    .answer = { $count }: uno entre cada dos valores vecinos. El mejor es { $rule }, que gana { $gain }.
sweep-slide = Al deslizarlo, la { -gain } solo salta cuando { un } { $row } cambia de lado.
sweep-flat = Entre dos valores vecinos, cualquier { -threshold } forma los mismos grupos.
    .note = Por eso la { -gain } es una función escalonada, sin pendiente que seguir.
sweep-midpoints = Basta probar { $count ->
        [one] el punto medio
       *[other] los { $count } puntos medios
    }.
    .detail = Aquí el mejor es { $rule }.
    .note = Cualquier valor del hueco ajusta igual el entrenamiento. El punto medio deja más margen a ambos lados.
sweep-second = Ahora, lo mismo con { $feature }.
    .detail = { $count } { $count ->
            [one] candidato
           *[other] candidatos
        } más.
sweep-winner = { $tied ->
        [yes] Empate a { $gain }: vence la primera { -feature }, con { $rule }.
       *[no] Vence el escalón más alto: { $rule } gana { $gain }.
    }
    .detail = { $other } gana { $runner }.
    .note = A igual { -gain }, la búsqueda elige la primera { -feature } y, en ella, el menor { -threshold }.
sweep-imposed = En su lugar imponemos { $rule }.
    .detail = Gana { $gain }; el mejor gana { $best }.
sweep-split = { $imposed ->
        [yes] Imponemos { $rule }, que
       *[no] La pregunta { $rule }
    } gana { $gain } sobre { ROWS($count) }.
sweep-again = La búsqueda se repite dentro de una hoja mezclada.
    .detail = Solo cuentan sus { ROWS($count) }.
    .note = Cambian los puntos medios y su { -gain }: un { -split } inútil en la raíz puede vencer aquí.
sweep-more = La misma búsqueda hace { $count } { $count ->
        [one] { -split }
       *[other] { -splits }
    } más.
    .detail = { $capped ->
            [yes] Paramos aquí, aunque el árbol podría seguir.
           *[no] {""}
        }
sweep-gains = { $deepest ->
        [yes] El { -split } más profundo tiene la mayor { -gain }
       *[no] La mayor { -gain } está { $root ->
            [yes] en la raíz
           *[no] por debajo de la raíz
        }
    }: { $gain }.
    .detail = La { -gain } es local: esta afecta a { ROWS($count) }.
    .note = Multiplicada por su fracción de { $rows }, queda en { $weighted }. Esa { -weighted-gain } es la que compara { -splits } de nodos distintos.
sweep-answer = Ordenar, probar cada punto medio, elegir el mejor y repetir.
    .detail = { $count } candidatos en total, para { $leaves } hojas.
    .note = El manifiesto recoge cada candidato con sus recuentos y su { -gain }, para hacer ejercicios.
