## XorFailure

xor-title = XOR: ningún buen primer { -split }
xor-data = Cuatro nubes, dos clases. ¿Encontrará un árbol el patrón?
    .detail = Las esquinas opuestas coinciden: eso es XOR.
    .note = La clase es 1 cuando solo una de x₁ y x₂ es positiva. Ninguna { -feature } informa por sí sola.
xor-root = La búsqueda voraz elige el { -split } que más gana ahora.
    .detail = La { -gain } es la bajada de { $criterion }.
    .note = La búsqueda nunca mira lo que podría lograr un segundo { -split }.
xor-ask-first = ¿Qué primer { -split } gana más?
    .detail = Una sola recta, horizontal o vertical.
    .answer = Ninguno: todos dejan ambos lados mitad y mitad, así que ganan exactamente 0.
xor-sweep-x1 = Todo { -split } en { $feature } deja cada lado mitad y mitad.
    .detail = Los { $count } { -thresholds } ganan { $gain }.
    .note = Las nubes son simétricas, y por eso el cero es exacto. Unas nubes al azar darían pequeñas ganancias por suerte.
xor-sweep-x2 = Con { $feature } ocurre lo mismo.
    .detail = La mejor { -gain } es exactamente { $gain }.
xor-floor = Si exigimos una { -gain } de { $floor }, el árbol ni arranca.
    .detail = { leaves-counted } y { $accuracy } de aciertos: cara o cruz.
    .note = Este mínimo es min_impurity_decrease. Parece prudente, pero aquí echa a perder todo el patrón.
xor-floor-label = mínimo exigido: { $floor }
xor-gain-tag = gana { $gain }
xor-imposed = Ahora imponemos un { -split }: { $rule }.
    .detail = Parece inútil: su { -gain } es { $gain }.
    .note = Este { -threshold } lo elegimos a propósito. Para la búsqueda no es mejor que ningún otro.
xor-ask-next = ¿Cuánto puede ganar el siguiente { -split }?
    .detail = Mira cada mitad por separado.
    .answer = { $rule } gana { $gain } en cada mitad y no deja nada mezclado.
xor-perfect = Pero en el siguiente nivel, { $rule } lo separa todo.
    .detail = { leaves-counted } y { $accuracy } de aciertos.
    .note = El primer { -split } solo valía por los que hacía posibles.
xor-free = Empezamos de nuevo, sin mínimo y sin ayuda.
    .detail = Todos los { -splits } empatan y gana el primero: { $rule }.
    .note = En un empate ganan la primera { -feature } y el { -threshold } más bajo. Este { -split } rompe la simetría.
xor-grown = Si lo dejamos crecer, el árbol también llega al { $accuracy }.
    .detail = Usa { leaves-counted } donde bastaban { $fewest }.
    .note = El crecimiento voraz puede ajustar el patrón sin dar con el árbol más pequeño. Con otra disposición puede necesitar muchas más hojas.
xor-alone = gana el primer { -split } solo
xor-together = con todo lo que crece debajo
xor-lesson = La búsqueda voraz solo ve un paso: primero crecer, después podar.
    .detail = La poda juzga ramas enteras: con α = { $floor } conserva { $kept ->
            [one] una hoja
           *[other] { $kept } de { $count } hojas
        }.
    .note = El primer { -split } gana { $gain } por sí solo, y { $total } junto con todo lo que crece debajo. El mínimo exigido ve el primer número; la poda compara el segundo con las hojas que cuesta.
