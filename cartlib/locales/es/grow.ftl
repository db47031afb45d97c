## GrowIris y GrowTree
## $criterion es la impureza tal como se nombra en una frase: «el índice de Gini».
## $numeric: se predice un número. $replayed: el árbol es un modelo ya ajustado. $view: plane, strip, steps o flow.

grow-title = Un árbol crece: primero, el mejor { -split }
grow-title-table = De una tabla a un árbol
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
grow-stacked = { CAP(los) } { $rows } con iguales valores se superponen.
grow-root = { $numeric ->
        [yes] Empezamos con una hoja, que predice la media: { $label }.
       *[no] Empezamos con una hoja, que predice la clase mayoritaria{ $tied ->
            [yes] {" "}(si empatan, la primera)
           *[no] : { $label }
        }.
    }
    .detail = { $numeric ->
            [yes] { CAP($criterion) }, error cuadrático medio, mide cuánto falla.
           *[no] { CAP($criterion) } mide su impureza: 0 si es pura.
        }
    .note = Una hoja es un grupo de { $rows } que reciben la misma respuesta, aquí { $label }. { $numeric ->
            [yes] Ningún otro número da un error cuadrático menor.
           *[no] Los anillos señalan sus fallos.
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
        }, con una { -gain } de { $gain }.{ $tied ->
            [yes] {" "}Empata exactamente con { $ties }; en un empate se elige la primera { -feature }.
           *[no] {""}
        }
grow-sweep = Buscamos el { -threshold } que más reduce { $criterion }.
    .detail = { $view ->
            [flow] Esa reducción es la { -gain }. Ninguna otra { -feature } logra más.
           *[other] Esa reducción es la { -gain }.
        }
    .note = La búsqueda prueba cada { -threshold } de { $feature } ({ $count } en total), y hace lo mismo con cada { -feature }.
grow-first = { $falls ->
        [yes] Con { $rule }, { $criterion } se reduce en { $gain }.
       *[no] Con { $rule }, { $criterion } sigue en { $before }.
    }
grow-tie = { $view ->
        [flow] Empata con { $ties }: la elección es arbitraria.
       *[other] Empata con { $ties } (a trazos): la elección es arbitraria.
    }
grow-ties = { $first } y { $count } más
grow-means = Cada lado predice su propia media.
grow-split = Con { $rule }, la { $weighed ->
        [yes] { -weighted-gain } es { $weighted }
       *[no] { -gain } es { $gain }
    }.
    .note = Deja { ROWS($left) } a un lado y { $right } al otro. { CAP(-gain) }: { $gain }; { -weighted-gain }: { $weighted }. El grosor de una rama indica qué parte de { los } { $rows } lleva.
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
grow-zooming = Ampliamos la vista. { $effect }
grow-error = { CAP($criterion) } { $way ->
        [same] sigue en { $before }
        [up] sube de { $before } a { $after }
       *[down] baja de { $before } a { $after }
    }.
grow-gains-nothing = Su { -gain } es 0, pero puede abrir paso a otro mejor.
grow-imposed = Lo imponemos: { -weighted-gain } { $weighted }.{ $greedy ->
        [same] {" "}La búsqueda voraz no lograría más.
        [other] {" "}La búsqueda voraz elegiría { $rule }, con { $best }.
       *[none] {""}
    }
grow-ask-next = { $replayed ->
        [yes] ¿En qué hoja ayuda más el { -split }?
       *[no] ¿Qué hoja se divide ahora?
    }
    .detail = Multiplica cada { -gain } por la fracción de { $rows } de su hoja.
    .answer = La hoja { $letter }, con { -weighted-gain } { $weighted }. { $tied ->
            [yes] La hoja { $second } empata con ella; en un empate se elige la más antigua.
           *[no] Le sigue la hoja { $second }, con { $runner }.
        }
grow-weigh = { $replayed ->
        [yes] Mostramos los { -splits } del modelo por orden de { -weighted-gain }.
       *[no] Dividimos primero la hoja con mayor { -weighted-gain }.
    }
    .detail = { $replayed ->
            [yes] Es la { -gain } del { -split } por la fracción de { $rows } de su hoja.
           *[no] El orden solo importa si limitamos el número de hojas.
        }
    .note = En la hoja señalada, un { -split } reduce { $criterion } de { $before } a { $after }. Una hoja muy impura puede quedar atrás: por pequeña, o porque ningún { -split } la separa bien.{ $replayed ->
            [yes] {""}
           *[no] {" "}Sin límite, toda hoja en espera se divide tarde o temprano y el árbol acaba igual.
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
        [yes] Con { leaves-counted }, { $criterion } es { $score }.
       *[no] Con { leaves-counted }, clasifica bien { $right } de { ROWS($total) }.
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
        [identical] No quedan { -splits } posibles.
        [default] Nos detenemos en { $count } hojas para que el árbol sea legible.
        [max_depth] Se detiene en la profundidad máxima.
        [max_leaf_nodes] Se detiene en el máximo de hojas.
        [min_samples_split] Las hojas que quedan por dividir son demasiado pequeñas.
        [min_samples_leaf] Otro { -split } dejaría una hoja demasiado pequeña.
        [min_impurity_decrease] Ningún otro { -split } da { -gain } suficiente.
        [several] Las reglas de parada no permiten más { -splits }.
       *[model] Este es el modelo completo, tal como se ajustó.
    }
grow-caution = Con datos nuevos puede fallar más.
grow-missed = De { ROWS($count) } de la clase { $label }, falla en { $missed }.
grow-test = { $numeric ->
        [yes] En { ROWS($total) } de prueba, que nunca vio, { $criterion } es { $score }.
       *[no] De { ROWS($total) } de prueba, que nunca vio, clasifica bien { $right }.
    }
    .detail = { $numeric ->
            [yes] En entrenamiento era { $training }.
           *[no] Es el { $score }, frente al { $training } en entrenamiento.
        }
    .note = { CAP(los) } { $rows } de prueba no intervinieron en el árbol: este es el resultado que cabe esperar con datos nuevos.
grow-tally = { $count } { $label }
grow-classes = { $count } clases
grow-limit = Con { $features ->
        [one] esta { -feature }
       *[other] estas { -features }
    }, ningún árbol clasifica bien { los } { $count } { $rows }.
    .detail = { $mix } comparten el punto { $point }.
    .note = Ningún { -split } { los } separa: solo otra { -feature } podría. Las marcas se apartan para que se vean todas.

## En la imagen

grow-gain-key = bajo cada hoja: la { -gain } de su próximo { -split }
grow-missing = falta
grow-known = se conoce
grow-unreached = a esta hoja no llega nada de esta tabla
grow-lower = menos
grow-higher = más
grow-piles-held-out = en los montones: { $rows } de prueba
grow-roster = { $count } { $count ->
        [one] { -feature } disponible
       *[other] { -features } disponibles
    }
grow-rows-all = { ROWS($count) } en total
grow-rows-with = { ROWS($count) } con { $rule }
grow-rows-here = { ROWS($count) } en esta rama
grow-rows-sampled = esta rama: { $sample }
