## ScaleAndRotation

scale-title = Estirar y girar los datos
scale-log = { $shifted ->
        [yes] ln({ $feature } + { $shift })
       *[no] ln({ $feature })
    }
scale-turned-across = u
scale-turned-up = v
scale-label-original = original
scale-label-logged = eje estirado
scale-label-turned = giro de { $degrees }°
scale-old-tree = el árbol anterior
scale-old-cuts = { -splits } anteriores
scale-shape = la silueta del árbol, demasiado grande para leerlo
scale-tree = ¿Influye en el árbol cómo medimos { los } { $rows }?
    .detail = Para clasificar est{ o }s { ROWS($count) }, el árbol usa { $before } { $before ->
            [one] hoja
           *[other] hojas
        }.
    .note = El árbol crece hasta que no puede dividir ninguna hoja. La película omite { los } { $rows } con datos ausentes y, si la tabla es grande, toma una muestra al azar.
scale-ask-log = Si sustituimos { $feature } por su logaritmo, ¿cambiará de hoja { $gender ->
        [feminine] alguna
       *[masculine] algún
    } { $row }?
    .answer = { $same ->
            [yes] No. El orden en el eje se conserva, así que cada hoja conserva sus { $rows }.
           *[no] Solo por redondeo: hay valores tan próximos que sus logaritmos coinciden.
        }
scale-stretch = Pasamos { $feature } a escala logarítmica.
    .detail = Los valores pequeños se separan y los grandes se juntan.
    .note = El logaritmo es el natural, ln. Conviene mirar las rayas sobre el eje, una por { $row }.
scale-regrow = Entrenamos desde cero con el logaritmo{ $same ->
        [yes] : las mismas hojas, con { los } mism{ o }s { $rows }.
       *[no] .
    }
    .detail = { $same ->
            [yes] Sus { -thresholds } son puntos medios de logaritmos, no logaritmos de puntos medios.
           *[no] El árbol solo difiere porque el redondeo ha fundido algunos valores.
        }
    .note = El punto medio de dos logaritmos no es el logaritmo del punto medio, así que un caso nuevo que caiga entre dos vecinos puede cambiar de lado.
scale-order = Deshacemos el cambio: el orden se conserva, y un { -split } solo ve el orden.
    .detail = Con árboles no hace falta reescalar las { -features }: da igual usar metros o millas.
    .note = Vale para cualquier cambio estrictamente creciente de una { -feature }: otras unidades, una raíz cuadrada, estandarizar.
scale-ask-turn = Si giramos { los } { $rows } { $degrees }°, ¿cambia el árbol?
    .detail = Piensa en la dirección de sus { -splits }.
    .answer = { $change ->
            [same] Cambian sus { -splits }, aunque sigue teniendo { $after } hojas.
           *[other] Sí: acaba con { $after } hojas en vez de { $before }.
        }
scale-turn = Ahora giramos { los } { $rows } { $degrees }°{ $own ->
        [yes] , en unidades estándar
       *[no] {""}
    }, y llamamos u y v a los ejes.
    .detail = Los { -splits } se inclinan, y un árbol no sabe cortar en diagonal.
    .note = Los nuevos ejes, u y v, mezclan las dos { -features }, así que el orden en ellos es otro.
scale-steps = El nuevo árbol solo puede cortar en horizontal o en vertical.
    .detail = { $change ->
            [same] Resulta que vuelve a tener { $after } hojas.
            [more] Acaba con { $after } hojas en vez de { $before }.
           *[fewer] Aquí el giro ayuda: { $after } hojas en vez de { $before }.
        }
    .note = Es lo que encuentra el crecimiento voraz; puede existir un árbol más pequeño.
scale-answer = A un árbol no le importa la escala de los ejes, pero sí su orientación.
    .detail = { $change ->
            [more] Aquí girar cuesta hojas; con otra frontera puede ahorrarlas.
            [fewer] Aquí girar ahorra hojas; con otra frontera puede añadirlas.
           *[same] Aquí girar cambia los { -splits }, aunque no su número.
        }
    .note = A los métodos basados en distancias, como los vecinos más próximos, les pasa lo contrario: girar no les afecta y estirar un eje, sí.
