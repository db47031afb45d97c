## Pruning

pruning-title = Podar por el eslabón más débil
pruning-train-accuracy = { label-train-accuracy }
pruning-train-mse = { label-train-mse }
pruning-validation-accuracy = en validación
pruning-validation-mse = en validación
pruning-axis-alpha = α, el precio de una hoja (escala logarítmica)
pruning-formula-impurity = { $criterion } ponderado de las hojas
pruning-formula-price = precio por hoja
pruning-formula-leaves = hojas
pruning-saved = bajada de { $criterion }
pruning-extra = { label-leaves } de más
pruning-refused = no se divide
pruning-per-leaf = por hoja
pruning-full = ¿Necesita este árbol sus { $count } hojas?
    .detail = { $perfect ->
            [yes] Se ajusta sin error a sus { ROWS($trained) } de entrenamiento.
           *[no] Se ajusta cuanto puede a sus { ROWS($trained) } de entrenamiento.
        }{ $sampled ->
            [yes] {" "}Se usa una muestra: { $used } de { $total }.
           *[no] {""}
        }
    .note = Un árbol que crece hasta el final aprende también el ruido. Busca hojas con solo { un } { $row } o dos.
pruning-stop = Para que no crezca tanto, podemos parar antes.
    .detail = Cinco reglas podrían rechazar este { -split }: { $rule }.
    .note = Las reglas se llaman y funcionan como en scikit-learn. Aquí cada una se ajusta para que rechace este { -split }.
pruning-max-depth = Limitar las preguntas de cada camino.
    .why = la hoja está a profundidad { $found }
pruning-max-leaf-nodes = Limitar el número de hojas.
    .why = el árbol ya tiene { $found }
pruning-min-samples-split = No dividir hojas pequeñas.
    .why = la hoja solo tiene { $found }
pruning-min-samples-leaf = No crear hojas pequeñas.
    .why = un lado solo tendría { $found }
pruning-min-impurity-decrease = Exigir suficiente { -weighted-gain }.
    .why = solo gana { $found }
pruning-regrow = Pero un mal { -split } puede abrir paso a uno bueno.
    .detail = Mejor crecer del todo y podar después.
    .note = XOR es el caso extremo: su primer { -split } no gana nada, y los siguientes dejan el árbol perfecto.
pruning-cost = Cobramos α por hoja y elegimos el subárbol más barato.
    .note = Es la poda por coste-complejidad. R(T) suma las impurezas de las hojas, ponderadas por su fracción de { $rows }.
pruning-weakest = El eslabón más débil es el que menos impureza quita por hoja.
    .detail = { $links ->
            [one] {""}
           *[other] Aquí empatan { $links } ramas.
        }
    .note = Un eslabón es una pregunta con todo lo que cuelga de ella. Las ramas que empatan se podan a la vez.
pruning-collapse = Con α = { $alpha } deja de compensar, y se poda.
    .note = El árbol se queda con { leaves-counted }.
pruning-path = Al subir α, cae un eslabón tras otro.
    .detail = Salen { $count } subárboles anidados.
    .note = Una rama podada nunca vuelve, así que basta comparar estos subárboles.
pruning-ask-alpha = ¿Qué α elegirías?
    .detail = ¿Te lo puede decir la curva de entrenamiento?
    .answer = No puede, porque nunca mejora al podar. La validación elige α = { $alpha }, que conserva { $kept } de { $grown } hojas.
pruning-validate = Evaluamos cada subárbol con { ROWS($count) } que nunca vio.
    .note = El resultado en entrenamiento nunca mejora al podar, así que no sirve para elegir α.
pruning-effect = { $measure ->
        [accuracy] La { -accuracy }
       *[mse] El ECM
    } en validación { $same ->
        [yes] se queda en { $after }
       *[no] pasa de { $before } a { $after }
    }.
pruning-chosen = La validación elige α = { $alpha }, que conserva { $kept } de las { $grown } hojas.
    .detail = { pruning-effect }
    .note = En un empate gana el árbol más pequeño. Estos datos eligieron α: una medida sin sesgo exige datos de prueba aparte.
pruning-requested = Tu α = { $alpha } conserva { $kept } de las { $grown } hojas.
    .detail = { pruning-effect }
    .note = El resultado se compara con el del árbol completo.
