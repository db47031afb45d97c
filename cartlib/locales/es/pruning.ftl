## Pruning

pruning-title = Podar por el eslabón más débil
pruning-train-accuracy = { label-train-accuracy }
pruning-train-mse = { label-train-mse }
pruning-validation-accuracy = en validación
pruning-validation-mse = en validación
pruning-axis-subtrees = hojas que quedan al subir α →
pruning-share = de { los } { $rows }
pruning-rise = aumento de { $criterion }
pruning-saved = { label-leaves } menos
pruning-per-leaf = por hoja
pruning-impurity = impureza ponderada
pruning-total = coste
pruning-keep = sin podar
pruning-prune = podado
pruning-full = ¿Necesita este árbol sus { $count } hojas?
    .detail = Predice { $own ->
            [yes] «{ $target }»
           *[no] la { $target }
        } { $perfect ->
            [yes] sin error
           *[no] lo mejor que puede
        } en { ROWS($trained) } de entrenamiento.
    .note = Cada marca al final de una rama es una hoja, con el color de su predicción.
pruning-small = { $count ->
        [one] Una hoja contiene solo { ROWS($size) }.
       *[other] Hay { $count } hojas con solo { ROWS($size) } cada una.
    }
    .detail = Las hojas pequeñas suelen aprender ruido: eso es sobreajuste.
    .note = Un árbol que crece hasta el final aprende cada peculiaridad de sus { $rows } de entrenamiento.
pruning-stop = Un remedio es frenar el crecimiento a tiempo.
    .detail = Cualquiera de estas reglas de parada de scikit-learn puede rechazar el { -split } marcado.
    .note = Aquí cada regla se ajusta para que rechace este { -split }. Su { -weighted-gain } es { $gain } × { $size }/{ $total }. Con min_samples_leaf, el nodo aún podría dividirse por otro sitio.
pruning-max-depth = llegaría a profundidad { $found }
pruning-max-leaf-nodes = habría { $found } hojas
pruning-min-samples-split = su nodo solo tiene { ROWS($found) }
pruning-min-samples-leaf = deja solo { ROWS($found) } a un lado
pruning-min-impurity-decrease = { -weighted-gain }: solo { $found }
pruning-regrow = { $shown ->
        [yes] Pero las reglas no ven más allá: aquí, tras una { -weighted-gain } de { $poor } llega otra de { $good }.
       *[no] Pero las reglas no ven más allá: tras un { -split } flojo puede venir uno bueno.
    }
    .detail = Mejor completar el árbol y luego podar.
    .note = La { -weighted-gain } es la { -gain } de un { -split } por la fracción de { $rows } de su nodo. Una { -gain } posterior puede ser real, como en XOR, o solo ruido. La película solo señala una si la validación acaba conservándola.
pruning-cost = Ahora cobramos un precio, α, por cada hoja.
    .detail = Gana el árbol de menor coste.
    .note = Es la poda por coste-complejidad: R(T) + α|T|. R(T) suma las impurezas de las hojas, ponderadas por su fracción de { $rows }, y |T| las cuenta.
pruning-weakest = Podar una rama ahorra hojas, pero añade impureza.
    .detail = El eslabón más débil es el que menos añade por hoja ahorrada{ $links ->
            [one] {""}
           *[other] ; aquí empatan { $links }
        }.
    .note = Una rama es un { -split } con todo lo que cuelga de él. Cada número sobre el árbol es esta misma cuenta para esa rama. Las ramas que empatan se podan a la vez.
pruning-collapse = Cuando α supera { $alpha }, podar sale más barato.
    .detail = { $links ->
            [one] La rama
           *[other] Cada rama empatada
        } se reduce a una hoja.
    .note = El árbol se queda con { leaves-counted }.
pruning-path = Al subir α, cae un eslabón tras otro.
    .detail = Obtenemos { $count } árboles entre los que elegir.
    .note = Una rama podada nunca vuelve, así que basta comparar estos árboles. El gráfico los separa por igual, sea cual sea el salto de α.
pruning-ask-alpha = ¿Cuál de estos árboles funcionará mejor con { $rows } nuev{ o }s?
    .detail = ¿Será el mejor en entrenamiento?
    .answer = El resultado en entrenamiento siempre favorece al árbol completo, así que no sirve para decidir. La validación conserva { $count } de las { $grown } hojas.
pruning-validate = Para elegir, los evaluamos con { ROWS($count) } nuev{ o }s.
    .detail = Son los datos de validación.
    .note = El resultado en entrenamiento nunca mejora al podar, así que no sirve para elegir α.
pruning-effect = { $measure ->
        [accuracy] La { -accuracy } en validación { $same ->
                [yes] se queda en el { $after }
               *[no] pasa del { $before } al { $after }
            }
       *[mse] El ECM en validación { $same ->
                [yes] se queda en { $after }
               *[no] pasa de { $before } a { $after }
            }
    }.
pruning-chosen = La validación elige { leaves-counted }: cualquier α { $place ->
        [first] menor que { $high }
        [last] mayor que { $low }
       *[between] entre { $low } y { $high }
    }, aproximadamente.
    .detail = { $tied ->
            [yes] Los marcados empatan: gana el más pequeño.
           *[no] {""}
        }
    .note = La validación elige un árbol, y todo un intervalo de α da ese árbol. El α del gráfico es un valor redondo, para usarlo como ccp_alpha.
pruning-answer = { $pruned ->
        [yes] Tras podar, nos quedamos con { $count } de las { $grown } hojas.
       *[no] Aquí ningún árbol podado iguala al completo.
    }
    .detail = { pruning-effect }
    .note = Estos datos eligieron α: una medida sin sesgo exige datos de prueba aparte. Una regla de parada puede dar el mismo árbol, pero solo si acertamos con su valor.
pruning-requested = Con α = { $alpha } quedan { $count } de las { $grown } hojas.
    .detail = { pruning-effect }
    .note = El resultado se compara con el del árbol completo.
