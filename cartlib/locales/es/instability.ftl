## Instability

instability-title = ¿Es estable un árbol?
instability-tree = Este árbol creció con { ROWS($count) }. ¿Cuánto depende de cada un{ o }?
    .note = El árbol crece entero, sin regla de parada.
instability-ask = Si { el } { $row } marcad{ o } cambia de clase, ¿cambia la raíz?
    .detail = { CAP(los) } demás se quedan como están.
    .answer = { $outcome ->
            [held] No: la raíz sigue siendo { $old }.
            [tied] Sí, a { $new }, pero solo por la regla de desempate.
           *[won] Sí: de { $old } a { $new }.
        }
instability-flip = { CAP(el) } { $row } en { $point } pasa a ser { $label }.
    .detail = No cambia nada más.
    .note = Es { el } número { $number } de la tabla. { $searched ->
            [yes] Probamos a cambiar cada { $row } y descartamos los cambios que dependen de un empate.
           *[no] L{ o } hemos elegido a propósito.
        }
instability-gain-before = { -gain } en la raíz, antes
instability-gain-after = { -gain } en la raíz, después
instability-root = { $outcome ->
        [held] La raíz aguanta: se sigue eligiendo { $old }.
        [tied] La raíz pasa a ser { $new }, pero solo por desempate.
       *[won] Cambia la raíz: ahora { $new } gana a { $old }.
    }
    .note = La búsqueda voraz toma la mayor { -gain }, por pequeña que sea su ventaja.
instability-regrown = { $outcome ->
        [held] El árbol vuelve a crecer bajo la misma raíz.
       *[other] Los demás { -splits } parten de la nueva raíz.
    }
    .detail = Hojas antes: { $before }. Hojas después: { $after }.
instability-before = antes
instability-after = después
instability-where = dónde discrepan
instability-disputed = del plano en disputa
instability-compare = { CAP(un) } sol{ o } { $row } cambió la respuesta en el { $share } del plano.
    .note = Es la fracción exacta del área que se ve.
instability-sample = remuestra { $number }
instability-resample = De { los } { $rows } originales sacamos { $count } con reemplazo, cuatro veces.
    .detail = Son remuestras bootstrap. Las marcas grandes salieron más veces.
    .note = Remuestrear imita volver a recoger los datos.
instability-samples = { $count ->
        [one] Las 4 remuestras dan la misma frontera.
       *[other] Las 4 remuestras dan { $count } fronteras distintas.
    }
    .detail = Sobre cada una, la primera pregunta de su árbol.
instability-answer = Los 4 árboles discrepan en el { $share } del plano.
    .detail = { $count ->
            [one] En esta tabla el árbol es estable: tiene poca varianza.
           *[other] Esa inestabilidad se llama varianza, y se remedia promediando.
        }
    .note = Un árbol profundo tiene poco sesgo y mucha varianza. El bagging conserva lo primero y reduce lo segundo.
