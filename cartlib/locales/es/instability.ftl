## Instability

instability-title = ¿Es estable un árbol?
instability-tree = Este árbol se entrenó con { ROWS($count) }. ¿Cuánto depende de un{ o } sol{ o }?
    .note = El árbol crece entero, sin regla de parada.
instability-ask = Si { el } { $row } resaltad{ o } cambia de clase, ¿cambia la raíz?
    .detail = { $outcome ->
            [held] Por ahora, la { -gain } de la raíz es { $lead }.
           *[other] En la raíz, la { -gain } es { $lead } con { $old } y { $second } con { $new }.
        }
    .answer = { $outcome ->
            [held] No: la raíz sigue siendo { $old }.
            [tied] Sí, a { $new }, pero solo por la regla de desempate.
           *[won] Sí: de { $old } a { $new }.
        }
instability-flip = { CAP(el) } { $row } en { $point } pasa a «{ $label }».
    .detail = { CAP(los) } demás { $rows } no cambian. Volvemos a entrenar el árbol.
    .note = Es { el } número { $number } de la tabla. { $searched ->
            [yes] Probamos a cambiar cada { $row } y descartamos los cambios que dependen de un empate.
           *[no] L{ o } hemos elegido a propósito.
        }
instability-gain-before = { -gain } de Gini en la raíz, antes
instability-gain-after = { -gain } de Gini en la raíz, después
instability-root = { $outcome ->
        [held] La raíz no cambia: sigue siendo { $old }.
        [tied] La raíz pasa a ser { $new }, pero solo por desempate.
       *[won] Cambia la raíz: ahora { $new } supera a { $old }.
    }
    .note = La búsqueda voraz toma la mayor { -gain }, por pequeña que sea su ventaja.
instability-regrown = { $outcome ->
        [held] El árbol vuelve a crecer bajo la misma raíz.
       *[other] Los demás { -splits } parten de la nueva raíz.
    }
    .note = Hojas antes: { $before }. Hojas después: { $after }.
instability-before = antes
instability-after = después
instability-where = dónde discrepan
instability-disputed = del mapa en disputa
instability-compare = { CAP(un) } sol{ o } { $row } cambió la predicción en el { $share } del mapa.
    .detail = En el resto, los dos árboles responden lo mismo.
    .note = Las reglas de un árbol pueden cambiar mucho más que sus predicciones. Es la fracción exacta del área que se ve.
instability-sample = remuestra { $number }
instability-resample = Volvemos a los datos originales y sacamos { $count } veces { un } { $row } al azar, con reemplazo.
    .detail = Esa remuestra bootstrap imita datos nuevos: un{ o }s se repiten y otr{ o }s no salen.
    .note = Con reemplazo quiere decir que cada { $row } se devuelve y puede volver a salir. El área de una marca indica cuántas veces salió.
instability-samples = { $count ->
        [one] Las 4 remuestras dan la misma frontera.
       *[other] Las 4 remuestras dan { $count } fronteras distintas.
    }
    .detail = Sobre cada una, el primer { -split } de su árbol.
instability-answer = { $count ->
        [one] En esta tabla el árbol es estable: tiene poca varianza.
       *[other] Otros datos, otras predicciones: esa es la varianza de un árbol.
    }
    .detail = Los 4 árboles discrepan en el { $share } del mapa.{ $count ->
            [one] {""}
           *[other] {" "}Promediar muchos ayudará.
        }
    .note = Un árbol profundo tiene poco sesgo y mucha varianza. El bagging conserva lo primero y reduce lo segundo.
