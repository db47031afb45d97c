## ScaleAndRotation

scale-title = Estirar y girar los datos
scale-log = { $shifted ->
        [yes] log({ $feature } + { $shift })
       *[no] log { $feature }
    }
scale-turned-across = u
scale-turned-up = v
scale-label-original = original
scale-label-logged = eje estirado
scale-label-turned = giro de { $degrees }°
scale-shape = la silueta del árbol, demasiado grande para leerlo
scale-tree = ¿Depende un árbol de cómo se miden { los } { $rows }?
    .detail = { $sampled ->
            [yes] Con { $count } de { los } { ROWS($total) }
           *[no] Con est{ o }s { ROWS($count) }
        } crece un árbol de { $before } { $before ->
            [one] hoja
           *[other] hojas
        }.
    .note = El árbol crece hasta que no puede dividir ninguna hoja. La película omite { los } { $rows } con huecos y, si la tabla es grande, toma una muestra al azar.
scale-ask-log = Si cambiamos { $feature } por su logaritmo, ¿cambia el árbol?
    .answer = { $same ->
            [yes] No. El orden en el eje se conserva, así que cada hoja conserva sus { $rows }.
           *[no] Solo por redondeo: hay valores tan próximos que sus logaritmos coinciden.
        }
scale-stretch = Estiramos { $feature } hasta una escala logarítmica.
    .detail = Los valores pequeños se separan y los grandes se juntan.
    .note = El logaritmo es el natural. Conviene mirar las marcas sobre el eje.
scale-regrow = Este árbol ha crecido de cero sobre el logaritmo.
    .detail = { $same ->
            [yes] Las mismas hojas con { los } mism{ o }s { $rows }: solo cambia el valor de algún { -threshold }.
           *[no] Solo difiere porque el redondeo ha fundido algunos valores.
        }
    .note = Cada { -threshold } es ahora un punto medio de logaritmos, así que un caso nuevo que caiga entre dos vecinos puede cambiar de lado.
scale-order = Nadie adelanta a nadie, y un { -split } solo ve el orden.
    .detail = Por eso un árbol no necesita escalar las { -features }.
    .note = Vale para cualquier cambio estrictamente creciente de una { -feature }: otras unidades, una raíz cuadrada, estandarizar.
scale-ask-turn = Si giramos { los } { $rows } { $degrees }°, ¿cambia el árbol?
    .detail = Todas las distancias se conservan.
    .answer = { $change ->
            [same] Cambian sus preguntas, aunque sigue teniendo { $after } hojas.
           *[other] Sí: necesita { $after } hojas en vez de { $before }.
        }
scale-turn = Ahora giramos { los } { $rows } { $degrees }°{ $own ->
        [yes] , en unidades estándar
       *[no] {""}
    }, y llamamos u y v a los ejes.
    .detail = Los { -splits } se inclinan, y un árbol no sabe cortar en diagonal.
    .note = Los nuevos ejes, u y v, mezclan las dos { -features }, así que el orden en ellos es otro.
scale-steps = El nuevo árbol solo puede cortar en horizontal y en vertical.
    .detail = { $change ->
            [same] Resulta que vuelve a necesitar { $after } hojas.
            [more] Necesita { $after } hojas en vez de { $before }.
           *[fewer] Aquí el giro ayuda: { $after } hojas en vez de { $before }.
        }
    .note = Las líneas discontinuas son los { -splits } de antes. Girar puede perjudicar o ayudar, según cómo esté orientada la frontera.
scale-answer = A un árbol no le importa la escala de los ejes, pero sí su dirección.
    .note = A los métodos basados en distancias, como los vecinos más próximos, les pasa lo contrario: girar no les afecta y estirar un eje, sí.
