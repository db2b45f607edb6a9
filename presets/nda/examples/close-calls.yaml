# Short agreements whose clauses differ from common ones by a few words. Invented and model-labelled.
- id: staff-only-foundry
  marked: |
    Harrowgate Castings will show the Visitor its pattern shop and furnace logs.
    {The Visitor may pass what it learns to those of its own staff whose work on the evaluation requires it.|sharing_with_employees=yes}
    The Visitor answers for any lapse by them.
    {When the evaluation ends, the Visitor must hand back or shred all papers, though one set may stay in the files of its legal department.|return_of_confidential_information=yes|permissible_post_agreement_possession=yes}
    Disputes go to the courts of Ontario.
- id: staff-only-laboratory
  marked: |
    1. The Institute discloses assay protocols to the Company so that it can decide whether to sponsor a study.
    2. {Access within the Company shall be limited to employees who need the protocols for that decision and who have been told of these terms.|sharing_with_employees=yes}
    3. {On expiry the Company shall return or destroy the Confidential Information, save that it may keep a single copy to monitor its obligations.|return_of_confidential_information=yes|permissible_post_agreement_possession=yes}
    4. The Institute gives no assurance that the protocols are accurate.
- id: staff-only-logistics
  marked: |
    The Receiving Party acknowledges that route and pricing data are valuable.
    {The Receiving Party may disclose Confidential Information to its employees and officers who have a need to know it for the Project.|sharing_with_employees=yes}
    {Upon termination, the Receiving Party shall promptly return all Confidential Information; however, its counsel may retain an archival copy.|return_of_confidential_information=yes|permissible_post_agreement_possession=yes}
    Neither party is bound to enter into any further contract.
- id: staff-only-publisher
  marked: |
    You will be sent an unpublished manuscript and our sales projections.
    {You may show them to employees of yours who are working on the bid.|sharing_with_employees=yes}
    {If the talks end, you will delete or send back the material, but you can keep whatever your routine backups have captured.|return_of_confidential_information=yes|permissible_post_agreement_possession=yes}
    Please sign and date one copy of this letter.
- id: advisers-only-brewery
  marked: |
    The Buyer has asked to inspect the books of Quillon Brewing.
    {The Buyer may share the Confidential Information with its solicitors, accountants and lenders, provided that they agree to keep it secret.|sharing_with_third_parties=yes}
    {On demand the Buyer shall return all of it and shall keep no copy, note or extract.|permissible_post_agreement_possession=no}
    This deed is governed by the law of New Zealand.
- id: staff-but-no-outsiders-robotics
  marked: |
    Section 2. Restrictions.
    {Recipient shall confine the Information to its employees with a need to know.|sharing_with_employees=yes}
    {Recipient shall not reveal the Information to any consultant, contractor or other third party.|sharing_with_third_parties=no}
    Section 3. Return.
    {At the end of the term Recipient shall destroy all Information, and may not keep any copies.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
- id: staff-only-hospital
  marked: |
    The Trust will give the Supplier ward schedules and equipment records.
    {The Supplier may disclose the Confidential Information to such of its employees as need it to prepare the quotation.|sharing_with_employees=yes}
    The Supplier shall report any loss of the records within two days.
    {Once this Agreement has ended the Supplier shall return or destroy the Confidential Information, except for one copy that its auditors may keep.|return_of_confidential_information=yes|permissible_post_agreement_possession=yes}
