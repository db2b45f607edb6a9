# Non-disclosure agreements. `yes`: the agreement supports the statement. `no`: it says the opposite.
name: nda
variables:
  explicit_identification:
    description: Whether information must be marked or designated as confidential
    statement: Information is protected only if the discloser marks, labels or identifies it as confidential.
  non_inclusion_of_non_technical_information:
    description: Which kinds of information the definition covers, such as technical, business or financial
    statement: Confidential information means technical information and nothing else.
  inclusion_of_verbally_conveyed_information:
    description: Information disclosed orally or verbally
    statement: Confidential information includes information that is disclosed orally.
  limited_use:
    description: Use only for the agreed purpose
    statement: The recipient must use the information solely for the purpose of the agreement.
  sharing_with_employees:
    description: Disclosure to employees, officers or directors with a need to know
    statement: The recipient may disclose the information to its employees who need to know it.
  sharing_with_third_parties:
    description: Disclosure to third parties such as advisers, consultants, agents or contractors
    statement: The recipient may disclose the information to its outside advisers, consultants or agents.
  notice_on_compelled_disclosure:
    description: Notice when disclosure is required by law or court order
    statement: The recipient must notify the discloser if a law or court requires it to disclose the information.
  confidentiality_of_agreement:
    description: Secrecy of the existence and terms of the agreement or the discussions
    statement: The recipient must keep secret that this agreement exists or that discussions are taking place.
  no_reverse_engineering:
    description: Reverse engineering, decompiling or disassembling
    statement: The recipient must not reverse engineer, decompile or disassemble what it receives.
  permissible_development_of_similar_information:
    description: Exception for independent development
    statement: Information that the recipient develops independently is not restricted.
  permissible_acquirement_of_similar_information:
    description: Exception for information lawfully obtained from another source
    statement: Information that the recipient lawfully receives from a third party is not restricted.
  no_licensing:
    description: Ownership stays with the discloser, and no licence is granted
    statement: The agreement gives the recipient no licence or other rights in the information.
  return_of_confidential_information:
    description: Return or destruction on termination
    statement: The recipient must return or destroy the information when the agreement ends.
  permissible_copy:
    description: Copying or reproducing the information
    statement: The recipient is allowed to make some copies of the information.
  no_solicitation:
    description: Soliciting or hiring the other party's employees
    statement: The recipient must not solicit or hire the discloser's employees.
  survival_of_obligations:
    description: Obligations that survive termination or expiry
    statement: Some obligations continue after the agreement is terminated or expires.
  permissible_post_agreement_possession:
    description: Retaining copies after return or destruction, such as archives or backups
    statement: The recipient may retain a copy of some information after returning or destroying the rest.
