## XorFailure

xor-title = El problema XOR
xor-data = Cuatro nubes simétricas, dos clases. ¿Encontrará un árbol el patrón?
    .detail = Las esquinas opuestas comparten clase: es XOR, el «o exclusivo».
    .note = La clase es 1 cuando solo una de x₁ y x₂ es positiva. Ninguna { -feature } informa por sí sola.
xor-root = La búsqueda voraz elige el { -split } con mayor { -gain } inmediata.
    .detail = La { -gain } es cuánto baja la impureza ({ $criterion }).
    .note = La búsqueda nunca mira lo que podría lograr un segundo { -split }. Una hoja predice su clase mayoritaria o, si empatan como aquí, la primera.
xor-ask-first = ¿Qué { -gain } puede dar el primer { -split }?
    .detail = Una sola recta, horizontal o vertical.
    .answer = Ninguna: todos los { -splits } dejan las dos clases a partes iguales en cada lado, así que su { -gain } es exactamente 0.
xor-sweep-x1 = Todo { -split } en { $feature } deja mitad y mitad en cada lado.
    .detail = Los { $count } { -thresholds } dan { -gain } { $gain }.
    .note = Cada lado es tan impuro como el total: no hemos aprendido nada.
xor-sweep-x2 = Con { $feature } ocurre lo mismo.
    .detail = La { -gain } es exactamente { $gain } porque las nubes son simétricas.
    .note = Unas nubes al azar darían pequeñas ganancias por suerte, en { -thresholds } que no significan nada.
xor-floor = Si exigimos una { -gain } mínima de { $floor }, el árbol no llega a dividirse.
    .detail = { leaves-counted } y { $accuracy } de aciertos: como lanzar una moneda.
    .note = Este mínimo es min_impurity_decrease. Parece prudente, pero aquí echa a perder todo el patrón.
xor-floor-label = { -gain } mínima: { $floor }
xor-gain-tag = { -gain } { $gain }
xor-imposed = Ahora imponemos un { -split }: { $rule }.
    .detail = Parece inútil: su { -gain } es { $gain }.
    .note = Este { -threshold } lo elegimos a propósito. Para la búsqueda no es mejor que ningún otro.
xor-ask-next = ¿Qué { -gain } puede dar el siguiente { -split }?
    .detail = Mira cada mitad por separado.
    .answer = { $rule } da una { -gain } de { $gain } en cada mitad y deja todas las hojas puras.
xor-perfect = Pero, en el siguiente nivel, { $rule } lo separa todo.
    .detail = { CAP(-gain) } de { $gain } en cada mitad: { leaves-counted } y { $accuracy } de aciertos.
    .note = El primer { -split } solo valía por los que hacía posibles. Cada mitad tiene la mitad de { los } { $rows }, así que su { -weighted-gain } es la mitad de su { -gain }.
xor-free = Empezamos de nuevo, sin mínimo y sin ayuda.
    .detail = Todos los { -splits } empatan y se elige el primero: { $rule }.
    .note = En un empate se eligen la primera { -feature } y el { -threshold } más bajo.
xor-tipped = Eso rompe la simetría: ahora { $rule } sí da { -gain }.
    .detail = Solo { $gain } en la hoja grande, pero ninguno da más.
    .note = El primer { -split } quitó { un } { $row } a dos de las nubes, y el resto ya no se equilibra del todo.
xor-grown = Si lo dejamos crecer, el árbol también llega al { $accuracy }.
    .detail = Usa { leaves-counted } donde bastaban { $fewest }.
    .note = El crecimiento voraz puede ajustar el patrón sin dar con el árbol más pequeño. Con otra disposición puede necesitar muchas más hojas.
xor-alone = { -gain } del primer { -split }
xor-together = { -gain } de la rama completa
xor-lesson = La búsqueda voraz solo ve el paso siguiente. Por eso dejamos crecer el árbol y luego lo podamos.
    .detail = La poda juzga ramas enteras: el primer { -split } { $kept ->
            [one] cae con el resto
           *[other] se queda
        }.
    .note = La { -gain } del primer { -split } es { $gain }; con todo lo que crece debajo, { $total }. La { -gain } mínima ve el primer número; la poda compara el segundo con las hojas que cuesta. Con un coste de α = { $floor } por hoja, conserva { $kept } de { $count }. No puede cambiar un mal primer { -split } por otro mejor.
