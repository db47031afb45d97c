## RandomForest

forest-title = Bosque aleatorio: árboles distintos
forest-trees = Promediar ayuda más si los árboles difieren. ¿Difieren los del bagging?
    .note = Cada árbol creció con su propia remuestra bootstrap. Solo se dibujan los cuatro primeros niveles.
forest-open-on = empiezan por { $feature }
forest-gains = mejor { -gain } en la raíz
forest-roots = raíces, de { $trees } árboles
forest-set = conjunto { $number }
forest-jury = el bagging vota sobre { el } { $row } nuev{ o } más discutid{ o }
forest-alike = En el bagging, { $count } de { $trees } árboles empiezan por { $feature }.
    .detail = { $best ->
            [yes] Todos ven todas las { -features }, y esa es la que más gana.
           *[no] Todos ven todas las { -features }.
        }
    .note = Las barras son ganancias en toda la tabla. Cada remuestra las mueve un poco.
forest-draw = El bosque sortea en cada nodo { $drawn } de las { $features } { -features }.
    .detail = Gana la mejor de las sorteadas.
    .note = Es max_features; por defecto, la raíz cuadrada del total. El sorteo se repite en cada nodo.
forest-differ = { $kinds ->
        [one] Los árboles del bosque siguen empezando por una sola { -feature }.
       *[other] Ahora los árboles empiezan por { $kinds } { -features } distintas.
    }
    .note = { $count } de { $trees } empiezan por { $feature }.
forest-setting = { $all ->
        [yes] bagging: las { $features }
       *[no] { $drawn } de { $features }
    }
forest-rho-heading = ρ, según las { -features } sorteadas
forest-rho = { $shared ->
        [yes] Con los mismos datos, los árboles tienden a coincidir: ρ es su correlación.
       *[no] ρ es la correlación entre árboles con los mismos datos. Aquí no se aprecia.
    }
    .detail = { $verdict ->
            [lower] Sortear { -features } la reduce.
           *[other] Aquí, sortear { -features } no la reduce.
        }
    .note = Entrenamos árboles con { $sets } conjuntos disjuntos. En { $rows } de prueba fij{ o }s, ρ es la parte de la varianza de un árbol que se da entre conjuntos. Se ven los votos sobre { el } { $row } en que más difieren.
forest-variance = varianza del promedio
forest-ask = Con infinitos árboles, ¿llega a cero la varianza del promedio?
    .answer = Solo si ρ es 0. Se detiene en ρσ², aquí { $bagged } con bagging.
forest-floor = Por muchos árboles que haya, la varianza no baja del suelo ρσ².
    .detail = { $verdict ->
            [lower] El bosque baja ese suelo, de { $bagged } a { $forest }.
           *[other] Aquí es { $bagged } con bagging y { $forest } con el bosque.
        }
    .note = σ² es la varianza de un árbol. Las curvas son la fórmula con ρ y σ² medidas, en ejes logarítmicos.
forest-own = { $verdict ->
        [higher] Aquí ayuda: sorteando { $drawn }, la puntuación sube de { $before } a { $after }.
        [lower] Aquí no ayuda: la puntuación pasa de { $before } a { $after } como mucho.
       *[same] Aquí cambia poco: la puntuación sigue cerca de { $before }.
    }
    .detail = Cada punto es un pliegue de la validación cruzada.
    .note = Se mide { $metric }. Cada línea sigue un pliegue. { $drawn } es el mejor de los valores probados.
forest-noisy = { $useful } { -features } útiles y { $useless } de ruido
forest-hurts = { $verdict ->
        [lower] Entre ruido perjudica: sorteando { $drawn }, la { -accuracy } cae de { $before } a { $after }.
       *[other] Entre ruido puede perjudicar, aunque no esta vez: { $before } frente a { $after }.
    }
    .detail = Incluso sorteando { $usual }, el { $misses } de las veces no sale ninguna útil.
    .note = Lunas inventadas. Cada punto es un conjunto nuevo de 300 puntos, probado en otros 2000.
forest-answer = Menos { -features } dan árboles más variados, pero menos { -splits } buenos a mano.
    .detail = Elige max_features por validación.
    .note = Se resalta el mejor valor en cada tabla. Mira la dispersión antes de fiarte de una ventaja pequeña.
