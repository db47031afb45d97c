## GrowIris y GrowTree

grow-title = Un árbol crece { -split } a { -split }
grow-data = ¿Bastan preguntas de sí o no para separar { ROWS($count) } por { $target }?
    .note = Cada marca es { un } { $row }. { CAP(los) } { $rows } idéntic{ o }s comparten marca.
grow-root = Una sola hoja responde siempre { $label }.
    .detail = { CAP($criterion) } mide su mezcla: 0 es pura.
    .note = Una hoja predice su clase mayoritaria. En un empate gana la primera.
grow-ask-first = ¿Dónde harías el primer { -split }?
    .detail = Una sola recta, horizontal o vertical.
    .answer = { $rule }, que gana { $gain }.{ $tied ->
            [yes] {" "}Empata exactamente con { $ties }; en un empate gana la primera { -feature }.
           *[no] {""}
        }
grow-sweep = Buscamos el { -threshold } que más reduce la impureza.
    .detail = Esa bajada de { $criterion } es la { -gain }.
    .note = La búsqueda prueba { $count } { -thresholds } en { $feature }, y hace lo mismo con cada { -feature }.
grow-trying = probando un { -split }
grow-first = Con { $rule }, { $criterion } pasa de { $before } a { $after }.
grow-tie = Empata con { $ties }, pero se encontró antes.
grow-split = { $rule } separa { ROWS($left) } de { $right }.
    .note = { CAP(-gain) }: { $gain }; { -weighted-gain }: { $weighted }.
grow-fixes = { $count } { $count ->
        [one] acierto
       *[other] aciertos
    } más.
grow-fixes-none = Baja la impureza, pero { $same ->
        [yes] no cambia ninguna predicción
       *[no] no suben los aciertos
    }.
grow-gains-nothing = No gana nada, pero puede abrir paso a otro que sí gane.
grow-imposed = Lo imponemos: { -weighted-gain } { $weighted }.{ $greedy ->
        [same] {" "}La búsqueda voraz no ganaría más.
        [other] {" "}La búsqueda voraz elegiría { $rule }, con { $best }.
       *[none] {""}
    }
grow-queue = Cada hoja mezclada ofrece su mejor { -split }.
    .detail = Va primero la mayor { -weighted-gain }.
grow-ask-next = ¿Qué hoja se divide ahora?
    .detail = Piensa en lo mezclada que está cada una y en cuánt{ o }s { $rows } tiene.
    .answer = La hoja { $letter }, con { -weighted-gain } { $weighted }. { $tied ->
            [yes] La hoja { $second } empata con ella; en un empate gana la más antigua.
           *[no] Le sigue la hoja { $second }, con { $runner }.
        }
grow-weigh = La { -gain } se pondera por el tamaño de la hoja.
    .detail = El orden solo importa si se limita el número de hojas.
    .note = Sin límite, toda hoja en espera se divide tarde o temprano y el árbol acaba igual.
grow-more = La misma regla hace { $count } { $count ->
        [one] { -split }
       *[other] { -splits }
    } más.
grow-pruned = La poda con α = { $alpha } conserva { $kept } de las { $grown } hojas.
    .detail = Las demás no compensan su coste.
grow-grown = Con { leaves-counted }, el árbol acierta { $right } de { ROWS($total) }.
    .note = Son { los } { $rows } con que se entrenó el árbol, así que el resultado es optimista.
grow-stop = { $reason ->
        [pure] Todas las hojas son puras: deja de crecer.
        [identical] Ya no se puede dividir ninguna hoja mezclada.
        [max_depth] Se detiene en la profundidad máxima.
        [max_leaf_nodes] Se detiene en el máximo de hojas.
        [min_samples_split] Las hojas mezcladas son demasiado pequeñas para dividirlas.
        [min_samples_leaf] Otro { -split } dejaría una hoja demasiado pequeña.
        [min_impurity_decrease] Ningún otro { -split } gana lo suficiente.
       *[other] Este es el árbol terminado.
    }
grow-tally = { $count } { $label }
grow-limit = Ningún árbol puede acertar { los } { $count } { $rows } a la vez.
    .detail = { $mix } comparten el punto { $point }: ningún { -split } { los } separa.
    .note = Solo otra { -feature } podría distinguirl{ o }s. Las marcas se abren para que se vean todas.
