## RandomForest

forest-title = Bosque aleatorio: árboles distintos
forest-tops = primeros niveles de { $shown } de los { $trees } árboles
forest-trees = Promediar ayuda más si los árboles difieren. ¿Cuánto difieren los del bagging?
    .detail = { $task }
    .note = Cada árbol se entrenó con su propia remuestra bootstrap. Cada tarjeta mostrará la { -feature } de su { -split }.
forest-open-on = con { $feature } en la raíz
forest-gains = mejor { -gain } { $root ->
        [yes] en la raíz
       *[no] en el nodo (tenue: no ofrecida)
    }
forest-alike = Con bagging, { $count } de { $trees } árboles tienen «{ $feature }» en la raíz.
    .detail = { $best ->
            [yes] Es la { -feature } de mayor { -gain }.
           *[no] Cada raíz ve todas las { -features }.
        }
    .note = Las barras son ganancias en toda la tabla. Cada remuestra las mueve un poco, y también el { -threshold }.
forest-one-tree = un árbol del bosque
forest-draw = Un bosque aleatorio ofrece a cada nodo solo { $drawn } de las { $features } { -features }, al azar.
    .detail = El nodo usa la mejor.
    .note = Es max_features; lo habitual es la raíz cuadrada del total. El bosque conserva las remuestras bootstrap; este ejemplo usa toda la tabla.
forest-roots = árboles que la tienen en la raíz
forest-differ = { $kinds ->
        [one] Los árboles del bosque siguen empezando por una sola { -feature }.
       *[other] Ahora los { $trees } árboles empiezan por { $kinds } { -features } distintas.
    }
    .note = { $count } de { $trees } tienen «{ $feature }» en la raíz.
forest-set = conjunto { $number }
forest-average = promedio
forest-sets = Repartimos { los } { $rows } en { $sets } conjuntos y entrenamos { $trees } árboles con cada uno.
    .detail = Cada marca es un voto sobre { un } mism{ o } { $row }, difícil y no vist{ o }.
    .note = Los conjuntos no comparten { $rows }: imitan volver a recoger los datos. Es un{ o } de { los } { $rows } de prueba con más desacuerdo entre conjuntos, y refleja el efecto global del bosque.
forest-rho-bagging = ρ, bagging
forest-rho-forest = ρ, bosque
forest-rho = { $shared ->
        [yes] Los árboles de un conjunto tienden a coincidir; los promedios difieren.
       *[no] Aquí, compartir datos no hace que los árboles voten igual.
    }
    .detail = Sobre tod{ o }s { los } { $rows } de prueba, esos árboles tienen correlación ρ = { $rho }.
    .note = ρ es la parte de la varianza de un árbol que se da entre conjuntos. Es pequeña porque en la mayoría de { los } { $rows } hay mucho menos desacuerdo, pero es la parte que el promedio conserva.
forest-apart = { $verdict ->
        [lower] En el bosque esa tendencia es menor: ρ baja.
       *[other] Aquí, elegir { -features } al azar no reduce ρ.
    }
    .note = No cambian los conjuntos ni { el } { $row } de prueba. Comparamos cuánto difieren los promedios en cada panel.
forest-ask = Con infinitos árboles, ¿darían todos los conjuntos el mismo promedio?
    .answer = Solo si ρ es 0. La varianza entre ellos se detiene en ρσ², aquí { $bagged } con bagging.
forest-variance = varianza del promedio, entre conjuntos
forest-part-shared = parte común
    .detail = permanece
forest-part-own = parte propia
    .detail = se va al promediar
forest-symbol-variance = varianza de la predicción de un árbol
forest-symbol-rho = correlación entre dos árboles
forest-symbol-trees = número de árboles promediados
forest-sum = Con más árboles la varianza baja, pero solo hasta un mínimo: ρσ².
    .note = La curva es la fórmula con los valores medidos de ρ y σ² = { $variance }. La dispersión de la película de bagging era solo el segundo término, pues sus datos no cambiaban.
forest-floor = { $verdict ->
        [lower] El bosque reduce ese mínimo, de { $bagged } a { $forest }.
       *[other] Aquí el mínimo es { $bagged } con bagging y { $forest } con el bosque.
    }
    .note = La varianza no lo es todo: con menos donde elegir, los árboles pueden tener más sesgo.
forest-short = bosque
forest-setting = { $drawn } de { $features } { -features }
forest-folds = { $metric } · puntos: bloques · raya: media
forest-repeats = { $metric } en prueba · puntos: simulaciones · raya: media
forest-own = { $verdict ->
        [higher] Aquí el bosque supera al bagging: { $after } frente a { $before }.
        [lower] Aquí el bosque no supera al bagging: { $after } frente a { $before }.
       *[same] Aquí el bosque iguala al bagging: ambos logran { $before }.
    }
    .detail = Es mejor en { $wins } de los { $folds } bloques de validación cruzada.
    .note = Cada línea sigue un bloque y la raya vertical es la media. Unos bloques son más difíciles que otros: comparamos a lo largo de las líneas.
forest-useful = útiles
forest-useless = ruido
forest-offered = ofrecida al nodo; un nodo por fila
forest-missed = solo ruido
forest-noise = Ahora, datos simulados: { $useful } { -features } útiles y { $useless } de puro ruido.
    .detail = Al elegir { $drawn }, el { $misses } de las veces solo sale ruido.
    .note = Las filas son ejemplos; el porcentaje es la probabilidad exacta.
forest-noisy = { $useful } { -features } útiles y { $useless } de ruido
forest-hurts = { $verdict ->
        [lower] Con ruido, el bosque es peor que el bagging: { $after } frente a { $before }.
       *[other] Esta vez el bosque no es peor que el bagging: { $after } frente a { $before }.
    }
    .detail = Pierde en { $losses } de { $folds } simulaciones. Con una { -feature }, { $one }.
    .note = Cada punto es una simulación con 300 puntos en dos lunas, evaluada con otros 2000. Los dos paneles tienen medidas y escalas distintas.
forest-answer = Menos { -features } por nodo: árboles más variados, pero peores { -splits }.
    .detail = Elegimos cuántas (max_features) por validación.
    .note = Los números con signo son diferencias con el bagging, y se resalta la mejor opción de cada panel. Conviene mirar la dispersión antes de fiarse de una ventaja pequeña.
