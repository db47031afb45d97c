## GrowIris y GrowTree
## $numeric: se predice un número. $replayed: el árbol es un modelo ya ajustado. $view: plane, strip, steps o flow.

grow-title = Un árbol crece { -split } a { -split }
grow-title-model = Un árbol ajustado, { -split } a { -split }
grow-data = { $numeric ->
        [yes] ¿Bastan preguntas de sí o no para predecir { $target } en { ROWS($count) }?
       *[no] ¿Bastan preguntas de sí o no para separar { ROWS($count) } por { $target }?
    }
    .note = Cada marca es { un } { $row }. { $view ->
            [flow] Esta tabla no cabe en un plano ({ -features }: { $features }), así que cada { -split } tiene su propio gráfico.
           *[other] Las marcas con los mismos valores pueden taparse.
        }
grow-held-out = Reservamos { $count } más para la prueba.
grow-sampled = Se dibuja una muestra; los cálculos usan tod{ o }s { los } { $rows }.
grow-root = { $numeric ->
        [yes] Una sola hoja responde siempre la media, { $label }.
       *[no] Una sola hoja responde siempre { $label }.
    }
    .detail = { $numeric ->
            [yes] El { $criterion }, error cuadrático medio, mide cuánto falla.
           *[no] { CAP($criterion) } mide su mezcla: 0 es pura.
        }
    .note = { $numeric ->
            [yes] Ningún otro número da un error cuadrático menor.
           *[no] Una hoja predice su clase mayoritaria. En un empate gana la primera.
        }
grow-counting = { $counting ->
        [draws] Cuenta { $draws } extracciones, con repetición, de { ROWS($count) } distint{ o }s.
        [weighted] Los recuentos están ponderados: hay { $rows } que pesan más.
       *[rows] Las hojas cuentan { los } { ROWS($count) } del ajuste; el resultado es sobre { los } de aquí.
    }
grow-ask-first = { $view ->
        [flow] ¿Por qué { -feature } preguntarías primero?
       *[other] ¿Dónde harías el primer { -split }?
    }
    .detail = { $view ->
            [flow] Una sola pregunta, de sí o no.
            [plane] Una sola recta, horizontal o vertical.
           *[other] Una sola recta vertical.
        }
    .answer = { $replayed ->
            [yes] El modelo pregunta { $rule }
           *[no] { $rule }
        }, que gana { $gain }.{ $tied ->
            [yes] {" "}Empata exactamente con { $ties }; en un empate gana la primera { -feature }.
           *[no] {""}
        }
grow-sweep = Buscamos el { -threshold } que más reduce { $numeric ->
        [yes] el error
       *[no] la impureza
    }.
    .detail = { $view ->
            [flow] Esa bajada de { $criterion } es la { -gain }. Ninguna { -feature } gana más.
           *[other] Esa bajada de { $criterion } es la { -gain }.
        }
    .note = La búsqueda prueba cada { -threshold } de { $feature } ({ $count } en total), y hace lo mismo con cada { -feature }.
grow-first = { $falls ->
        [yes] Con { $rule }, { $criterion } pasa de { $before } a { $after }.
       *[no] Con { $rule }, { $criterion } sigue en { $before }.
    }
grow-tie = Empata con { $ties }, pero se encontró antes.
grow-ties = { $first } y { $count } más
grow-means = Cada lado predice su propia media.
grow-split = { $rule } separa { ROWS($left) } de { $right }.
    .note = { CAP(-gain) }: { $gain }; { -weighted-gain }: { $weighted }.
grow-fixes = { $count } { $count ->
        [one] acierto
       *[other] aciertos
    } más.
grow-spoils = { $count } { $count ->
        [one] acierto
       *[other] aciertos
    } menos.
grow-fixes-none = Baja la impureza, pero { $same ->
        [yes] no cambia ninguna predicción
       *[no] no suben los aciertos
    }.
grow-error = El { $criterion } { $way ->
        [same] sigue en { $before }
        [up] sube de { $before } a { $after }
       *[down] baja de { $before } a { $after }
    }.
grow-gains-nothing = No gana nada, pero puede abrir paso a otro que sí gane.
grow-imposed = Lo imponemos: { -weighted-gain } { $weighted }.{ $greedy ->
        [same] {" "}La búsqueda voraz no ganaría más.
        [other] {" "}La búsqueda voraz elegiría { $rule }, con { $best }.
       *[none] {""}
    }
grow-queue = { $who ->
        [model] El modelo divide también cada una de estas hojas.
        [some] Cada hoja que puede dividirse ofrece su mejor { -split }.
       *[mixed] Cada hoja mezclada ofrece su mejor { -split }.
    }
    .detail = { $replayed ->
            [yes] Mostramos primero la mayor { -weighted-gain }.
           *[no] Va primero la mayor { -weighted-gain }.
        }
grow-ask-next = { $replayed ->
        [yes] ¿En qué hoja ayuda más el { -split }?
       *[no] ¿Qué hoja se divide ahora?
    }
    .detail = Piensa en lo mezclada que está cada una y en cuánt{ o }s { $rows } tiene.
    .answer = La hoja { $letter }, con { -weighted-gain } { $weighted }. { $tied ->
            [yes] La hoja { $second } empata con ella; en un empate gana la más antigua.
           *[no] Le sigue la hoja { $second }, con { $runner }.
        }
grow-weigh = La { -gain } se pondera por el tamaño de la hoja.
    .detail = { $replayed ->
            [yes] El orden es nuestro; el árbol, del modelo.
           *[no] El orden solo importa si se limita el número de hojas.
        }
    .note = { $replayed ->
            [yes] No se reajusta nada. El modelo pudo hacer sus { -splits } en otro orden.
           *[no] Sin límite, toda hoja en espera se divide tarde o temprano y el árbol acaba igual.
        }
grow-more = { $replayed ->
        [yes] El modelo tiene
       *[no] El árbol hace
    } { $count } { $count ->
        [one] { -split }
       *[other] { -splits }
    } más.
grow-pruned = { $whole ->
        [yes] La poda con α = { $alpha } no quita nada.
       *[no] La poda con α = { $alpha } conserva { $kept } de las { $grown } hojas.
    }
    .detail = { $whole ->
            [yes] Ninguna rama cuesta más de lo que aporta.
           *[no] Las demás no compensan su coste.
        }
    .note = Cada hoja cuesta α. Una rama se queda solo si reduce la impureza del árbol más de lo que cuestan las hojas que añade.
grow-grown = { $numeric ->
        [yes] Con { leaves-counted }, el { $criterion } es { $score }.
       *[no] Con { leaves-counted }, el árbol acierta { $right } de { ROWS($total) }.
    }
    .note = { $replayed ->
            [yes] El resultado es sobre { los } { $rows } que acompañan al modelo. Si se ajustó con ell{ o }s, es optimista.
           *[no] Son { los } { $rows } con que se entrenó el árbol, así que el resultado es optimista.
        }
grow-stop = { $reason ->
        [pure] { $numeric ->
            [yes] Cada hoja tiene un solo valor
           *[no] Todas las hojas son puras
        }: deja de crecer.
        [identical] Ya no se puede dividir ninguna hoja mezclada.
        [default] Por defecto se detiene en { $count } hojas, para que se pueda leer.
        [max_depth] Se detiene en la profundidad máxima.
        [max_leaf_nodes] Se detiene en el máximo de hojas.
        [min_samples_split] Las hojas que quedan por dividir son demasiado pequeñas.
        [min_samples_leaf] Otro { -split } dejaría una hoja demasiado pequeña.
        [min_impurity_decrease] Ningún otro { -split } gana lo suficiente.
        [several] Las reglas de parada no permiten más { -splits }.
       *[model] Este es el modelo completo, tal como se ajustó.
    }
grow-test = { $numeric ->
        [yes] En { ROWS($total) } que nunca vio, el { $criterion } es { $score }.
       *[no] De { ROWS($total) } que nunca vio, acierta { $right }.
    }
    .detail = { $numeric ->
            [yes] En entrenamiento era { $training }.
           *[no] Es el { $score }, frente al { $training } en entrenamiento.
        }
    .note = { CAP(los) } { $rows } de prueba no intervinieron en el árbol: este es el resultado que cabe esperar con datos nuevos.
grow-tally = { $count } { $label }
grow-classes = { $count } clases
grow-limit = Ningún árbol puede acertar { los } { $count } { $rows } a la vez.
    .detail = { $mix } comparten el punto { $point }: ningún { -split } { los } separa.
    .note = Solo otra { -feature } podría distinguirl{ o }s. Las marcas se abren para que se vean todas.

## En la imagen

grow-missing = falta
grow-known = se conoce
grow-unreached = a esta hoja no llega nada de esta tabla
grow-lower = menos
grow-higher = más
grow-piles-held-out = en los montones: { $rows } de prueba
grow-quoted = «{ $text }»
grow-roster = { $count } { $count ->
        [one] { -feature }
       *[other] { -features }
    } para preguntar
