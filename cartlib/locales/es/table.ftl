## Tu propia tabla. Nombra una columna o una clase por su cabecera o su valor, en minúsculas, con guiones y sin tildes:
##   table-column-horas-de-estudio = horas de estudio
##       .short = horas
##       .unit = h
##   table-class-1 = aprobado

table-row = fila
    .plural = filas
    .gender = feminine
