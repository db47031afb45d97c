## Your own table. Name a column or a class by its header or value, in lower case, with hyphens and no accents:
##   table-column-study-hours = hours of study
##       .short = hours
##       .unit = h
##   table-class-1 = passed

table-row = row
    .plural = rows
    .gender = neuter
