# Confidentiality agreements of universities, clinics, laboratories and public bodies. Invented and model-labelled.
- id: university-tech-transfer
  marked: |
    CONFIDENTIAL DISCLOSURE AGREEMENT
    Office of Technology Commercialization, Case No. 17-082
    The Trustees of Wexcombe University ("UNIVERSITY") and ____________________ ("COMPANY") agree:
    1. {"TECHNOLOGY" means the unpublished patent application, synthesis routes and laboratory data concerning solid electrolytes developed by Professor Anand Reinholt.|non_inclusion_of_non_technical_information=yes} {UNIVERSITY's disclosures of TECHNOLOGY fall under this Agreement only when made in writing and labeled as confidential or, if first made orally, when summarized in a labeled writing sent to COMPANY during the next month.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes}
    2. {COMPANY accepts the TECHNOLOGY for the limited object of determining its interest in a commercial license, and shall make no research, commercial or other use of it.|limited_use=yes} COMPANY shall not file any patent application that claims or describes it.
    3. {COMPANY shall not communicate the TECHNOLOGY to others, except to its employees who are necessary to the determination and who are obligated to COMPANY to hold it in confidence.|sharing_with_employees=yes|sharing_with_third_parties=no}
    4. COMPANY's obligations do not attach to any portion of the TECHNOLOGY:
    (a) that COMPANY's written records prove was in its possession earlier;
    (b) that appears in a thesis, journal or published application, from the date on which it so appears;
    {(c) that a third party having no obligation to UNIVERSITY lawfully makes known to COMPANY; or|permissible_acquirement_of_similar_information=yes}
    {(d) that COMPANY's scientists discover independently, as contemporaneous notebooks attest.|permissible_development_of_similar_information=yes}
    A combination of features is not excepted merely because each feature is separately known.
    5. {If a statute or judicial order compels COMPANY to release TECHNOLOGY, COMPANY may do so upon giving UNIVERSITY as much advance warning as is practicable.|notice_on_compelled_disclosure=yes}
    6. {It is understood that no license, option or other right to the TECHNOLOGY is hereby given or implied.|no_licensing=yes} UNIVERSITY may offer the TECHNOLOGY to others. The work was federally funded and the Government has certain rights in it.
    7. UNIVERSITY is an academic institution and its faculty remain free to publish. COMPANY shall not send UNIVERSITY any information of its own that it wishes kept secret, nor any export-controlled item.
    8. {Unless license negotiations have begun, COMPANY shall at the end of the six-month evaluation period return all documents describing the TECHNOLOGY.|return_of_confidential_information=yes} {One record copy may stay with COMPANY's legal office so that it can monitor its obligations.|permissible_post_agreement_possession=yes}
    9. COMPANY shall not use the name or seal of UNIVERSITY in promotional literature.
    10. The TECHNOLOGY is experimental and UNIVERSITY disclaims all warranties, including non-infringement. COMPANY's obligations run five years from the last date below.
    For UNIVERSITY: ______________ For COMPANY: ______________
    Read and acknowledged, Principal Investigator: ______________
- id: clinical-site-feasibility
  marked: |
    CONFIDENTIALITY AGREEMENT FOR PROSPECTIVE CLINICAL TRIAL SITE
    Protocol VLX-301
    Veltrix Therapeutics, Inc. ("Sponsor") wishes to learn whether St. Odile Regional Medical Center ("Institution") is able and willing to conduct a Phase III study of an investigational anticoagulant (the "Study").
    1. Sponsor Information. {"Sponsor Information" comprises the protocol, the investigator's brochure, safety data, regulatory strategy, enrollment targets and the proposed budget, whether communicated in writing, electronically or verbally by Sponsor or its contract research organization.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {Sponsor will try to mark such information, but an omission to do so does not deprive it of protection where its confidential character would be evident to a person familiar with clinical research.|explicit_identification=no}
    2. Obligations. {Institution shall not use Sponsor Information other than to assess the feasibility of its taking part in the Study.|limited_use=yes} {Institution may provide Sponsor Information to its physicians, study coordinators and other employees, and to its agents and the members of an external review board, in each case on a need-to-know footing and under comparable obligations.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    3. Exceptions. Section 2 is inapplicable to information that Institution can show by competent evidence (i) is posted on a public trial registry or has otherwise been made public without Institution's fault, (ii) was known to it beforehand, {(iii) was received in good faith from a third party with an apparent right to disclose it,|permissible_acquirement_of_similar_information=yes} or {(iv) was arrived at by its researchers independently of Sponsor Information.|permissible_development_of_similar_information=yes}
    4. Disclosure Required by Law. {Where Institution is legally obliged to release Sponsor Information, including under a public records statute, it shall notify Sponsor promptly and permit Sponsor a reasonable time to object.|notice_on_compelled_disclosure=yes} Information so released remains confidential for all other purposes.
    5. Patient Data. No identifiable health information is to be exchanged under this Agreement. If Sponsor's monitor sees any during a site visit, the monitor shall not record it.
    6. Rights. {Sponsor retains sole ownership of Sponsor Information and of the study drug, and Institution derives no right under Sponsor's patents from this Agreement.|no_licensing=yes}
    7. Disposal. On Sponsor's written request Institution shall return or shred Sponsor Information. {Institution may preserve a single copy in its research office to document what it received, and need not delete disaster-recovery tapes.|permissible_post_agreement_possession=yes}
    8. Term. Disclosures may be made for one year. {Institution's duties continue for seven years beyond the expiry or earlier termination of that period.|survival_of_obligations=yes}
    9. Other. Neither party is committed to enter into a clinical trial agreement. Institution certifies that it has not been debarred by the Food and Drug Administration. Nothing of value is given here to induce prescribing.
    Sponsor: ______________ Institution: ______________
- id: health-data-sharing
  marked: |
    DATA USE AND NON-DISCLOSURE AGREEMENT
    between the Marlow County Department of Public Health ("Department") and the Institute for Urban Wellbeing ("Data Recipient")
    I. TERM
    A. This Agreement begins on execution and ends on June 30, 2022. The Department may terminate it immediately for a material breach, or without cause on fifteen days' notice.
    B. {Parts III, IV and V shall remain operative after this Agreement has ended, however it ends.|survival_of_obligations=yes}
    II. THE DATA
    A. {"Data" means the record-level birth, hospital billing and household income files listed in Attachment A, and any file derived from them.|non_inclusion_of_non_technical_information=no}
    B. The Department will transmit the Data by secure file transfer. It does not guarantee that the Data are free of error.
    C. {The Department is and shall remain the owner of the Data; Data Recipient obtains no title or interest by this Agreement.|no_licensing=yes}
    III. PERMITTED USES
    A. {The Data shall be analyzed only for the asthma study described in Attachment B, and any new project requires a new application.|limited_use=yes}
    B. {Only those employees of Data Recipient who are named in Attachment C may have access.|sharing_with_employees=yes|sharing_with_third_parties=no} Data Recipient shall notify the Department within five days when one of them leaves.
    C. {Data Recipient shall not release, lend or sell the Data to any other organization or individual, including collaborators and funders.|sharing_with_third_parties=no}
    D. {Other than the single instance loaded on the approved server, the Data shall not be copied or reproduced on any medium without the Department's written leave.|permissible_copy=no}
    E. Data Recipient shall not attempt to contact any person described in the Data. Published tables shall suppress cells of fewer than eleven, and manuscripts shall be sent to the Department thirty days before submission.
    IV. INCIDENTS AND DEMANDS
    A. Data Recipient shall report any loss or unauthorized disclosure in writing within one business day, and shall bear the cost of notifying affected individuals.
    B. {On being served with legal process for the Data, Data Recipient shall immediately inform the Department's counsel and shall withhold production until the Department has had an opportunity to move to quash.|notice_on_compelled_disclosure=yes}
    V. DISPOSITION
    A. {No later than sixty days after expiration or termination, Data Recipient shall destroy the Data and file the certificate in Attachment D.|return_of_confidential_information=yes}
    B. {If destruction of some part is not feasible, Data Recipient shall explain why in writing and may continue to hold that part, under the same safeguards, for so long as the obstacle lasts.|permissible_post_agreement_possession=yes}
    VI. GENERAL
    This Agreement is a public record. No funds change hands under it. It creates no rights in third parties, and no official of the County is personally liable on it.
    Commissioner of Health ______________
    Executive Director ______________
- id: rail-tender
  marked: |
    ANNEX 4 TO THE INVITATION TO TENDER
    NON-DISCLOSURE UNDERTAKING
    Procedure ref. NRA/OP/09/20 - Maintenance of signalling control centres
    The undersigned economic operator (hereinafter "the Tenderer"), represented for the signature of this undertaking by ______________, declares towards the National Rail Infrastructure Agency (hereinafter "the Agency") the following.
    Article 1 - Subject
    {"Restricted Documents" shall mean solely the documents enumerated in the Appendix and such further documents as the Agency expressly designates as restricted by registered letter.|explicit_identification=yes} {They consist of network diagrams, interlocking software descriptions and interface specifications.|non_inclusion_of_non_technical_information=yes}
    Article 2 - Undertakings
    The Tenderer commits itself:
    {a) to consult the Restricted Documents for no other end than drawing up its tender;|limited_use=yes}
    {b) to open them only to members of its personnel whose tasks in the tender make this indispensable;|sharing_with_employees=yes}
    {c) to transmit them to a proposed subcontractor or external consultant only after that entity has lodged an identical undertaking with the Agency;|sharing_with_third_parties=yes}
    {d) not to reproduce, translate or digitise them, totally or partially, without prior written authorisation;|permissible_copy=no}
    e) to keep them in a locked cabinet in premises situated within the Union.
    Article 3 - Limits
    Article 2 is without effect for information of which the Tenderer proves that it was publicly accessible, or {that it was legitimately communicated to the Tenderer by a third person not bound to secrecy.|permissible_acquirement_of_similar_information=yes} {If a national judicial authority orders production, the Tenderer shall apprise the Agency thereof forthwith.|notice_on_compelled_disclosure=yes}
    Article 4 - Rights
    {Access to the Restricted Documents cannot be interpreted as a transfer of ownership or the concession of any right of exploitation.|no_licensing=yes}
    Article 5 - Restitution
    {A Tenderer which submits no offer, or whose offer is not retained, shall restore the Restricted Documents within twenty calendar days of the close of the procedure.|return_of_confidential_information=yes} {It shall attest on its honour that it has conserved no copy or excerpt.|permissible_post_agreement_possession=no}
    Article 6 - Duration
    {The commitments in Article 2 subsist for ten years after the procedure is closed or cancelled, and restitution does not extinguish them.|survival_of_obligations=yes}
    Article 7 - Sanctions
    A violation may lead to rejection of the tender and to exclusion from the Agency's contracts for up to three years, without prejudice to damages or criminal prosecution. The Agency is not obliged to award the contract and pays no compensation for the preparation of tenders.
    Article 8 - Disputes
    Belgian law is applicable. The French-speaking courts of Brussels are competent.
    Done at __________ on __________, in two originals.
- id: material-transfer
  marked: |
    SAMPLE EVALUATION AND SECRECY AGREEMENT
    Oakhollow Enzymes, Inc. ("Provider") will send Dunmore Paper Mills Ltd. ("Evaluator") five kilograms of an experimental bleaching enzyme (the "Sample") on the terms below.
    1.0 SECRET MATTER
    1.1 {"Secret Matter" is the Sample itself and the chemical, biological and process information that Provider gives about it, such as strain, activity, dosage and stability data.|non_inclusion_of_non_technical_information=yes}
    1.2 {Written information must be headed "Secret" or "Confidential" in order to qualify.|explicit_identification=yes} {Information given by Provider's technicians by word of mouth at the mill qualifies when noted as secret in the visit report.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes}
    2.0 EVALUATOR'S OBLIGATIONS
    2.1 {The Secret Matter is to be used in bleaching trials at Evaluator's Thunder Bay mill and nowhere and for nothing else.|limited_use=yes}
    2.2 {Evaluator shall not sequence, culture, assay or otherwise analyze the Sample to ascertain its composition or structure, nor have another do so.|no_reverse_engineering=yes}
    2.3 {No part of the Secret Matter may be furnished to a third party, and in particular not to any other chemical supplier.|sharing_with_third_parties=no}
    2.4 {Mill employees may be told as much as they need to run the trials safely.|sharing_with_employees=yes}
    2.5 Evaluator shall give Provider a written summary of the results within thirty days after each trial.
    3.0 RELEASE
    3.1 Evaluator is released from Article 2 to the extent that Secret Matter becomes part of the published literature, {is supplied to Evaluator as a matter of right by some other party,|permissible_acquirement_of_similar_information=yes} or {is shown to have been developed by or for Evaluator with no help from the Sample or Provider's information.|permissible_development_of_similar_information=yes}
    3.2 Evaluator may give a treating physician or an environmental inspector whatever information the law requires.
    4.0 TITLE
    4.1 {Title to the Sample does not pass, and no immunity or license under Provider's patents is to be inferred from its delivery.|no_licensing=yes}
    5.0 HANDLING
    5.1 The Sample has not been fully tested and may cause respiratory sensitization. Evaluator shall follow the safety data sheet, shall not use the Sample in food-contact grades, and assumes the risk of its storage and disposal. PROVIDER GIVES NO WARRANTY OF MERCHANTABILITY OR OF RESULTS.
    6.0 TERM
    6.1 The trial period is nine months. {When it expires Evaluator shall denature any unused Sample and return Provider's documents.|return_of_confidential_information=yes}
    6.2 {Expiry leaves Articles 2 and 4 in force for ten further years.|survival_of_obligations=yes}
    7.0 LAW
    7.1 Ontario law governs. The parties have required that this Agreement be drawn up in English.
    7.2 Neither party may assign this Agreement, and neither is bound to buy or supply commercial quantities. Notices shall be sent by courier to the signatories below.
    Provider: ______________ Evaluator: ______________
- id: student-thesis
  marked: |
    Agreement on Secrecy for a Master's Thesis in Industry
    between Rauhala Drives Oy (the Company), the Technical University of Kemijoki (the University) and the student Eero Valtanen (the Student)
    1. Background
    The Student will write a thesis on bearing failures, using the Company's service records. The University supervises and grades the thesis. The Company pays the Student a grant under a separate contract.
    2. Background material
    {The duty of secrecy concerns technical, economic and customer information which the Company has delivered in written or electronic form with the marking "confidential".|explicit_identification=yes|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=no} {What is only said in meetings or on the factory floor is outside this agreement.|inclusion_of_verbally_conveyed_information=no}
    3. Duties of the Student and the University
    {The material may be utilised only for preparing, supervising and examining the thesis.|limited_use=yes} {At the University it may be given to the supervising professor and to those other employees who take part in the grading.|sharing_with_employees=yes} {It must not be handed over or expressed to outsiders.|sharing_with_third_parties=no} {The Student has the right to take the copies and printouts that the research work needs.|permissible_copy=yes}
    4. Limitations
    The duty does not concern material
    - which is public or turns public otherwise than by negligence of the receiver,
    - which the receiver had before the thesis work started,
    {- which the receiver has got from elsewhere without a duty of secrecy, or|permissible_acquirement_of_similar_information=yes}
    {- which the receiver has produced independently, alone or in another research project.|permissible_development_of_similar_information=yes}
    5. Publicity of the thesis
    An approved thesis is a public document by law. The Student shall therefore write it so that the secret material is placed in a separate appendix, which is not assessed or stored in the library. The Company may read the manuscript and has twenty-one days to give notice of passages to be removed. The Company cannot demand changes to the scientific conclusions.
    6. Rights
    Copyright in the thesis belongs to the Student. {The Company's material stays in the Company's ownership, and the other parties get no user rights to it beyond section 3.|no_licensing=yes}
    7. Liability
    A party is liable for direct damage that it has caused wilfully or by gross negligence. The liability of the University is at most 20,000 euros. The University does not answer for the acts of the Student.
    8. Validity
    This agreement enters into force when all have signed and is valid for three years. {The secrecy and use obligations lapse at the same time as the agreement and do not continue after it.|survival_of_obligations=no}
    9. Disputes
    Disputes are first negotiated and then settled in the district court of the University's domicile. This agreement has been made in three identical copies, one for each party.
- id: city-security-rfp
  marked: |
    CITY OF PORT ELLERY
    NON-DISCLOSURE AGREEMENT FOR PROPOSERS
    RFP 2021-44, Water Treatment Control System Upgrade
    This Agreement must be signed, notarized and returned to the Purchasing Division before a firm ("Proposer") may attend the site walk or receive Volume 2 of the solicitation.
    SECTION 1. {"Sensitive Information" means network addresses, controller programs, wiring diagrams, alarm settings and vulnerability assessments for the City's treatment plants, in whatever form conveyed, including oral briefings by plant operators.|non_inclusion_of_non_technical_information=yes|inclusion_of_verbally_conveyed_information=yes} {All such information is Sensitive Information irrespective of any marking or the lack of one.|explicit_identification=no}
    SECTION 2. Proposer acknowledges that release of Sensitive Information could endanger public health and that it is exempt from the state Open Records Act.
    SECTION 3. Proposer agrees:
    {A. To use Sensitive Information in responding to the RFP and, if selected, in performing the contract, and not otherwise.|limited_use=yes}
    {B. To limit access to its officers, employees and subconsultants who have a bona fide need for it and who have each signed Exhibit 1.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    {C. To make no copies, electronic or paper, of Volume 2.|permissible_copy=no}
    {D. Not to probe, decompile or reverse engineer any controller program or firmware to which it is given access.|no_reverse_engineering=yes}
    E. To report any theft or misplacement to the City's Utilities Director within four hours.
    {F. To give the City Attorney at least five days' written notice before producing Sensitive Information under a court order.|notice_on_compelled_disclosure=yes}
    SECTION 4. {Within ten days after the City awards the contract to another firm or cancels the solicitation, Proposer shall hand-deliver to the Purchasing Division all Sensitive Information, including notes from the site walk.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {Proposer's duty of non-disclosure is perpetual and is not discharged by that delivery or by completion of any contract.|survival_of_obligations=yes}
    SECTION 5. Proposals become the City's property when opened and are subject to public inspection after award. A Proposer that considers part of its proposal a trade secret should say so in its cover letter, but the City will make its own determination.
    SECTION 6. From the issue of the RFP until award, Proposer shall not lobby any Council member or City employee about it. Proposer certifies that it has paid no one a contingent fee to solicit this contract.
    SECTION 7. Proposer shall indemnify the City against loss arising from a breach. Nothing herein waives the City's governmental immunity. A breach is grounds for debarment.
    Proposer: ______________ Title: ______________
    Sworn and subscribed before me this ____ day of ________, Notary Public ______________
- id: standards-consortium
  marked: |
    OPEN CHARGING ALLIANCE - WORKING GROUP PARTICIPANT NDA
    Each organization that signs a counterpart (a "Member") agrees with every other Member as follows.
    1. Aim. The Members meet to draft an interoperability specification for vehicle chargers (the "Specification").
    2. Contributions. {A Member that wants information treated as "Group Confidential" has to designate it as such, by a header on the document or, for remarks made during a meeting or call, by asking that the designation be entered in the minutes.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes} {Undesignated information is received without any obligation.|explicit_identification=yes}
    3. Handling. A receiving Member will protect Group Confidential information with reasonable care for three years from the meeting at which it was presented. {It will not use such information except in developing, reviewing and testing the Specification.|limited_use=yes} {It may circulate the information among its own and its affiliates' employees, and to individual contractors and test laboratories engaged by it, who have a reason to see it.|sharing_with_employees=yes|sharing_with_third_parties=yes} {Members may download and duplicate working drafts for that circulation, leaving the notices intact.|permissible_copy=yes}
    4. Carve-outs. Paragraph 3 does not restrict information that has been published by the Alliance, was previously known to the receiving Member, {is rightfully learned outside the Working Group from someone not subject to a confidentiality duty,|permissible_acquirement_of_similar_information=yes} or {is the product of the Member's independent engineering.|permissible_development_of_similar_information=yes} {The Members are competitors, and each remains at liberty to design and market its own technology, however similar, provided that it does not use another's Group Confidential information in doing so.|permissible_development_of_similar_information=yes}
    5. Test events. {A Member given access to another's equipment at a test event shall not open the housing, extract the firmware or attempt to discover its internal design.|no_reverse_engineering=yes}
    6. Compulsion. {A Member that must disclose under law will first tell the contributing Member and the Alliance secretary, if it is allowed to.|notice_on_compelled_disclosure=yes}
    7. Intellectual property. {This NDA grants no Member a license to another's information, patents or copyrights.|no_licensing=yes} Commitments on essential patents are found in the Alliance's separate policy.
    8. Antitrust. Members will not discuss prices, customers, territories or wages. The chair will read the antitrust notice at the start of each meeting.
    9. Membership list. The Alliance may publish the names of Members, and any Member may state that it has signed this NDA.
    10. Withdrawal. A Member may withdraw by writing to the secretary. {A former Member stays bound as to what it received before withdrawing.|survival_of_obligations=yes} {It is not required to return or destroy drafts and minutes, and may keep them in its files under paragraph 3.|permissible_post_agreement_possession=yes}
    11. New York law governs. No Member is the agent of another.
    Member: ______________ Signatory: ______________
