## ThresholdSweep

sweep-title = En busca del mejor { -threshold }
sweep-tag = { -gain } { $gain }
sweep-bar = ({ $number })  { $rule }
sweep-bar-weighted = ({ $number })  { -gain } × { $part }/{ $whole }
sweep-left-impurity = { $criterion }, izquierda
sweep-data = Un { -split } puede ir en cualquier sitio. ¿Cuántos hay que probar?
    .detail = Predecimos { $numeric ->
            [yes] el valor
           *[no] la clase
        } de { $sampled ->
            [yes] { $count } de { los } { ROWS($total) }
           *[no] { ROWS($count) }
        } a partir de { $width ->
            [2] dos
           *[other] 2 de las { $width }
        } { -features }.
    .note = La película omite { los } { $rows } con datos ausentes y, si la tabla es grande, toma una muestra al azar.
sweep-flip = Hemos cambiado de clase { el } { $row } { $number }, en { $point }.
sweep-sort = Primero, ordenamos { los } { $rows } según cada { -feature }.
    .note = Un { -split } en una { -feature } solo ve el orden de esa { -feature }.
sweep-threshold = Un { -threshold } { los } divide en dos grupos.
    .detail = { $criterion ->
            [gini] El índice de Gini
            [entropy] La entropía
            [error] El error
           *[other] El ECM
        } mide su impureza, o mezcla.
    .note = Vale 0 cuando tod{ o }s { los } { $rows } de un grupo tienen la misma respuesta.
sweep-gain = La { -gain } es la reducción de la impureza.
    .note = La impureza de cada lado cuenta en proporción a su tamaño.
sweep-ask-count = ¿De cuántas formas distintas { los } divide un { -threshold } en { $feature }?
    .detail = Piensa en qué cambia al mover la línea.
    .answer = De { $count }: un { -threshold } entre cada dos valores vecinos. El mejor es { $rule }, con { -gain } { $gain }.
sweep-slide = Al mover el { -threshold }, la { -gain } solo salta cuando { un } { $row } cambia de lado.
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
        [yes] Empate a { $gain }: elegimos la primera { -feature }, con { $rule }.
       *[no] Elegimos el escalón más alto: { $rule }, con { -gain } { $gain }.
    }
    .detail = { $other } da { $runner }.
    .note = A igual { -gain }, la búsqueda elige la primera { -feature } y, en ella, el menor { -threshold }.
sweep-imposed = En su lugar imponemos { $rule }.
    .detail = Su { -gain } es { $gain }; la mejor, { $best }.
sweep-split = { $imposed ->
        [yes] Imponemos { $rule } en un nodo de { ROWS($count) }.
       *[no] Dividimos { ROWS($count) } con { $rule }.
    }
    .detail = { $imposed ->
            [yes] Su { -gain } es { $gain }.
           *[no] El mejor de { $tries }: { -gain } { $gain }.
        }
sweep-again = Repetimos la búsqueda dentro de una hoja impura.
    .detail = Solo cuentan sus { ROWS($count) }.
    .note = Cambian los puntos medios y su { -gain }: un { -split } inútil en la raíz puede ser el mejor aquí.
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
    .detail = { $root ->
            [yes] Ahí intervienen { los }
           *[no] Ahí solo intervienen
        } { ROWS($count) }.
    .note = La { -gain } es local a su nodo. Multiplicada por su fracción de { $rows }, esta queda en { $weighted }.
sweep-weighted = Para comparar nodos, ponderamos cada { -gain } por su fracción de { $rows }.
    .detail = { $lead ->
            [shared] El { -split } { $number } empata en cabeza.
            [same] Sigue pesando más el { -split } { $number }.
           *[new] Ahora pesa más el { -split } { $number }.
        }
    .note = La { -weighted-gain } es lo que baja la impureza de todo el árbol; por eso sirve para comparar { -splits } de nodos distintos.
sweep-answer = Ordenar, probar cada punto medio, elegir el mejor y repetir.
    .detail = { $count } candidatos en total, para { $leaves } hojas.
    .note = El manifiesto recoge cada candidato con sus recuentos y su { -gain }, para hacer ejercicios.
