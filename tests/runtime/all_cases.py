from tests.runtime import cases_containers, cases_functions, cases_numbers, cases_stdlib, cases_text

CASES = [
    case
    for group in (cases_numbers, cases_text, cases_containers, cases_functions, cases_stdlib)
    for case in group.CASES
]
