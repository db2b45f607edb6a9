# Commercial non-disclosure agreements, mutual and one-way. Invented and model-labelled.
- id: mutual-logistics-platform
  marked: |
    MUTUAL NON-DISCLOSURE AGREEMENT
    This Mutual Non-Disclosure Agreement (the "Agreement") takes effect on March 4, 2019 between Quillfeather Logistics, Inc., a Delaware corporation with offices at 880 Tanner Parkway, Columbus, Ohio, and Ardent Vale Systems LLC, a Texas limited liability company. Each is a "Disclosing Party" when it gives information and a "Receiving Party" when it gets it.
    1. Purpose. The parties are considering whether to integrate their freight scheduling products (the "Purpose"), and expect that each will learn things about the other that are not publicly known.
    2. Definition. {"Confidential Information" means non-public information that the Disclosing Party makes available in writing, orally or by a tour of its facilities, including source code, product roadmaps, carrier rates, customer names, financial results and marketing strategy.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {Information need not carry a legend to qualify, so long as a sensible business person would take it to be confidential from its content or the setting in which it was shared.|explicit_identification=no}
    3. Exclusions. The Receiving Party has no duty as to information that (a) is in general circulation for reasons other than its own breach; (b) its files show it already held when the Disclosing Party supplied it; {(c) reaches it from a third party who is entitled to pass it on without restriction;|permissible_acquirement_of_similar_information=yes} or {(d) is independently developed by its personnel without drawing on anything the Disclosing Party supplied.|permissible_development_of_similar_information=yes}
    4. Use and Care. {The Receiving Party shall use Confidential Information solely in furtherance of the Purpose and not for its own or anyone else's commercial advantage.|limited_use=yes} It shall guard Confidential Information as carefully as it guards its own most comparable secrets, and never with less than reasonable care. {The Receiving Party may share Confidential Information with its employees, contractors and legal and accounting advisors whose work on the Purpose requires it and who are under written or professional duties at least as strict as these.|sharing_with_employees=yes|sharing_with_third_parties=yes} Any act of such a person that would breach this Agreement is the Receiving Party's breach.
    5. Prototypes. {Neither party shall decompile, disassemble or otherwise reverse engineer software, sample devices or other objects lent to it by the other.|no_reverse_engineering=yes}
    6. Legal Process. {A Receiving Party served with a subpoena, order or other compulsory demand for Confidential Information shall, where lawful, alert the Disclosing Party in writing early enough for it to seek a protective order.|notice_on_compelled_disclosure=yes} It shall then produce no more than its counsel advises is required.
    7. Ownership. {Each party keeps all right, title and interest in its own Confidential Information.|no_licensing=yes} {No patent, copyright or trade secret license arises from this Agreement, whether by implication, estoppel or otherwise.|no_licensing=yes}
    8. Return. {Within twenty days after this Agreement terminates, or sooner on written demand, the Receiving Party shall return or destroy the Confidential Information it holds and have an officer certify that it has done so.|return_of_confidential_information=yes} {It need not purge routine system backups, and its legal department may keep a single archival set for use in any dispute.|permissible_post_agreement_possession=yes}
    9. No Warranty. EVERYTHING DISCLOSED IS SUPPLIED "AS IS," AND NEITHER PARTY PROMISES THAT IT IS ACCURATE, COMPLETE OR FIT FOR ANY USE.
    10. Term. Either party may end this Agreement on thirty days' notice, and it expires in any case on its second anniversary. {Sections 4 through 8 survive expiration or termination for three years, and for trade secrets until they lose that status.|survival_of_obligations=yes}
    11. General. Neither party is obliged to buy or sell anything. Ohio law governs, and the courts sitting in Franklin County have exclusive jurisdiction. This Agreement replaces all earlier understandings on its subject, oral or written, and may be signed in counterparts.
    QUILLFEATHER LOGISTICS, INC.
    By: ______________ Name: Renata Oyelaran Title: Vice President
    ARDENT VALE SYSTEMS LLC
    By: ______________ Name: Curtis Blomgren Title: Manager
- id: one-way-uk-brewery
  marked: |
    Dated 17 June 2016
    Parties
    (1) HOLLINGARTH BREWING LIMITED, registered in England under number 07719244, whose registered office is at Maltkiln Yard, Ripon (the Discloser); and
    (2) PENNYCROSS PACKAGING PLC, whose registered office is at 6 Foundry Approach, Leeds (the Recipient).
    Agreed terms
    1. The Discloser proposes to give the Recipient certain information (the Confidential Information) so that the Recipient can quote for a canning line (the Purpose).
    2. In return the Recipient undertakes that it will:
    {2.1 put the Confidential Information to no use other than the Purpose unless the Discloser has first agreed in writing;|limited_use=yes}
    2.2 store it securely and apart from its own papers;
    {2.3 reveal it only to such of its employees and professional advisers as must see it for the Purpose and have been told that it is held in confidence; and|sharing_with_employees=yes|sharing_with_third_parties=yes}
    {2.4 take no more copies of it than the Purpose reasonably calls for.|permissible_copy=yes}
    3. Those undertakings cover everything the Discloser provides, but they fall away for anything which:
    3.1 has been published, unless the Recipient was to blame for the publication; or
    3.2 the Recipient can prove it knew before the parties first met.
    4. The Recipient is not in breach by making a disclosure that a statute, a court or a regulator obliges it to make.
    5. {Whenever the Discloser asks, the Recipient will hand back every document and record containing Confidential Information and will keep no copy or extract.|permissible_post_agreement_possession=no}
    6. {The supply of information gives the Recipient no licence under, and no interest in, the Discloser's recipes, marks or other intellectual property.|no_licensing=yes}
    7. The Discloser does not warrant its volume forecasts and is not bound to accept any quotation. Each party bears its own costs of the tender exercise.
    8. {The undertakings in clause 2 have no time limit and will go on binding the Recipient after the parties' discussions have closed.|survival_of_obligations=yes}
    9. The Recipient accepts that damages might not put right a breach and that the Discloser may ask the court for an injunction or for specific performance.
    10. Nobody other than the two parties may enforce this agreement, whether under the Contracts (Rights of Third Parties) Act 1999 or in any other way. A delay in enforcing a right is not a waiver of it.
    11. English law applies to this agreement and to any non-contractual claim connected with it, and both parties submit to the English courts.
    Executed as a deed by Hollingarth Brewing Limited acting by a director in the presence of a witness
    Director ____________ Witness ____________
    Signed for Pennycross Packaging plc ____________
- id: aerospace-proprietary-information
  marked: |
    PROPRIETARY INFORMATION EXCHANGE AGREEMENT
    No. PIA-2011-0347
    THIS AGREEMENT is between Corvane Aerostructures Corporation, acting through its Wichita division, and Teal Harbor Composites, Inc. (together the "Parties").
    WHEREAS the Parties wish to study a joint response to an anticipated Air Force solicitation for radome repair (the "Program"); NOW, THEREFORE, they agree:
    1. {"Proprietary Information" is confined to engineering drawings, material specifications, test data and manufacturing processes relating to composite radomes.|non_inclusion_of_non_technical_information=yes} {To be protected hereunder, a document must bear a conspicuous "Proprietary" stamp or equivalent restrictive legend when it is handed over.|explicit_identification=yes} {An oral or visual disclosure is protected if the speaker identifies it as proprietary at the time and delivers a stamped written summary within fifteen (15) working days.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes}
    2. The exclusive points of contact for receipt of Proprietary Information are, for Corvane, Ms. Ilene Vasquez-Thorne, Contracts, and for Teal Harbor, Mr. Dov Lindqvist. Either Party may name a replacement by letter.
    3. For seven (7) years from the date of receipt, the receiving Party shall:
    {a. use Proprietary Information exclusively to prepare the Program proposal, and not for design, manufacture or procurement;|limited_use=yes}
    {b. confine its circulation to the receiving Party's own employees having a need to know; and|sharing_with_employees=yes|sharing_with_third_parties=no}
    {c. withhold it from every third party, subcontractors and consultants included, absent the originating Party's written authorization.|sharing_with_third_parties=no}
    4. The receiving Party is not liable for use or release of information which it shows:
    a. was in the public domain when received or entered it later without fault;
    b. was released by the originating Party to others free of restriction;
    {c. was worked out independently by engineers of the receiving Party who had not seen the Proprietary Information; or|permissible_development_of_similar_information=yes}
    {d. came to it lawfully from a source other than the originating Party.|permissible_acquirement_of_similar_information=yes}
    5. Upon discovering an inadvertent release, the receiving Party shall notify the originating Party at once and try to recover the material.
    6. Technical data exchanged hereunder may be controlled under the International Traffic in Arms Regulations. Neither Party shall export it, or give access to a foreign person in its employ, without any license that the Department of State requires. Classified material shall be handled under the applicable security manual and not under this Agreement.
    7. {Neither the signing of this Agreement nor the furnishing of data conveys a right or license under any invention or patent now or later owned by either Party.|no_licensing=yes}
    8. This is not a teaming agreement, joint venture or partnership, and each Party pays its own way.
    9. The period for exchanging information ends twelve (12) months from the last signature, or earlier on ten days' notice. {Such ending shall not relieve a Party of the duties in paragraph 3 as to data already received.|survival_of_obligations=yes} {At that time each Party shall cease using the other's Proprietary Information and shall ship it back or shred it, along with all reproductions.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    10. Kansas law, other than its conflicts rules, controls.
    IN WITNESS WHEREOF, authorized officers have signed below.
- id: vendor-credit-union
  marked: |
    Vendor Confidentiality Agreement
    Larchmont Teachers Credit Union ("LTCU") has engaged or may engage the undersigned company ("Vendor") to provide statement printing and mailing services (the "Services"). As a condition of that engagement Vendor agrees to what follows.
    Covered Information
    {"Covered Information" is everything Vendor sees, hears or is told about LTCU's members, accounts, employees, pricing, security controls and business plans, whether spoken, printed or electronic and regardless of whether anyone has labeled it confidential.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} It includes nonpublic personal information within the meaning of the Gramm-Leach-Bliley Act.
    Vendor's Duties
    {Vendor will access and use Covered Information only as needed to perform the Services.|limited_use=yes} {Vendor will not sell, rent, transfer or otherwise reveal Covered Information to any outside person or entity.|sharing_with_third_parties=no} {Within Vendor's organization, access is to be given only to employees who are assigned to the LTCU account and have passed a background check.|sharing_with_employees=yes} {Vendor may not duplicate, download or photograph Covered Information unless LTCU's Security Officer has approved in writing.|permissible_copy=no}
    Safeguards and Incidents
    Vendor will maintain a written information security program with administrative, technical and physical controls suited to its size. Vendor will notify LTCU within twenty-four hours of learning of any unauthorized access, and will pay for member notices and credit monitoring that result. LTCU and its examiners may audit Vendor's premises during business hours.
    Government Demands
    {Should a court or agency order Vendor to turn over Covered Information, Vendor will telephone LTCU the same day and follow up in writing before it complies.|notice_on_compelled_disclosure=yes}
    End of Services
    {When the Services end for any reason, Vendor will deliver all Covered Information to LTCU, wipe it from its equipment and retain nothing.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {Vendor's promises in this document outlast the Services and any contract under which they were provided.|survival_of_obligations=yes}
    Publicity
    Vendor will not display LTCU's logo in advertising.
    Indemnity
    Vendor will defend LTCU and its volunteers, officers and employees against claims, fines and reasonable attorneys' fees caused by a violation of this Agreement. If a court strikes any provision, the rest will continue in full force.
    Insurance
    Vendor will carry cyber liability insurance of at least $2,000,000 per claim with a carrier acceptable to LTCU, will furnish a certificate each year, and will give thirty days' written notice before the policy is cancelled or reduced.
    Notices go by certified mail to 45 Schoolhouse Lane, Dayton, Ohio, attention Compliance, and are effective three days after mailing.
    Vendor name: ____________________
    Authorized signature: ____________________ Date: __________
- id: semiconductor-residuals
  marked: |
    RECIPROCAL CONFIDENTIALITY TERMS
    Between Nimbrel Semiconductor Corp. and the participant named in the signature block ("Participant"), on behalf of themselves and their majority-owned subsidiaries.
    1. WHAT IS COVERED. {These terms cover only information delivered in a document or other tangible medium that the discloser has labeled "Confidential" or "Restricted."|explicit_identification=yes|inclusion_of_verbally_conveyed_information=no} {Conversations, spoken presentations and other oral statements are not confidential, even if later written down.|inclusion_of_verbally_conveyed_information=no} Each party will try not to send the other anything that it has not asked for.
    2. PROTECTION. The recipient will apply the precautions it applies to its own similar material. {It may pass the material to its employees, and to contractors and consultants working on its premises, if they have signed agreements sufficient to let it honor these terms.|sharing_with_employees=yes|sharing_with_third_parties=yes} {The recipient may reproduce the material, provided that each reproduction carries the original label.|permissible_copy=yes}
    3. FREEDOM OF USE. {Subject only to the discloser's patents and copyrights, the recipient is free to use the material internally for any purpose, including the design and manufacture of its own products.|limited_use=no} {Ideas and techniques that stay in the unaided memory of the recipient's staff may likewise be used in any business activity without payment.|limited_use=no} Neither party has to restrict the job assignments of people who have had access.
    4. COMPETITION. {Each party understands that the other may now or in future develop, on its own, products and concepts like those disclosed, and nothing here stands in the way of that.|permissible_development_of_similar_information=yes} {Each is equally free to receive similar information from other companies.|permissible_acquirement_of_similar_information=yes}
    5. EXCEPTIONS. No duty attaches to material that is publicly available, that the recipient rightfully had before, or that the discloser has cleared for release in writing.
    6. COURT ORDERS. {The recipient may comply with a valid order to produce the material after making a reasonable effort to warn the discloser.|notice_on_compelled_disclosure=yes}
    7. DURATION. These terms run for thirty-six months from the date below. {On that date every obligation of both parties expires, including as to material already received, and nothing survives.|survival_of_obligations=no}
    8. DISCLAIMER. Roadmaps describe present intentions and may change without notice. Neither party is liable for decisions that the other makes in reliance on them, or for lost profits or other indirect damages.
    9. MISCELLANEOUS. Neither party may assign these terms without consent, except to a buyer of substantially its whole business. Both will observe United States export regulations. Changes must be in a signed writing. California law applies.
    Nimbrel Semiconductor Corp. ______________
    Participant ______________ Date ______________
- id: short-bakery-copacker
  marked: |
    CONFIDENTIALITY AGREEMENT
    It is understood between Marigold & Finch Bakehouse LLC ("Owner") and ______________________ ("Recipient") that Owner will be sharing certain sensitive information in order to find out whether Recipient can manufacture Owner's products at scale. To keep that information protected, and in exchange for the chance to bid on the work, the parties agree that
    1. The information to be shared can be described as and includes:
    {Recipes, ingredient sources, baking methods, costs and margins, wholesale accounts, sales projections and plans for new stores, whether or not called "confidential" when it is handed over.|explicit_identification=no|non_inclusion_of_non_technical_information=no}
    2. {Recipient shall use the information for preparing its bid and for nothing else.|limited_use=yes}
    3. {Recipient shall not tell or show the information to anyone, including Recipient's own employees, partners or suppliers, without Owner's signed permission.|sharing_with_employees=no|sharing_with_third_parties=no}
    4. {No photocopies, scans or pictures of the recipe cards may be made.|permissible_copy=no}
    5. {Recipient shall not send Owner's doughs or fillings to a laboratory or otherwise try to work out what is in them.|no_reverse_engineering=yes}
    6. {The information belongs to Owner, and Recipient gets no rights in it by signing this paper.|no_licensing=yes}
    7. If Owner asks for the binder back, Recipient will return it within five days.
    8. Recipient has no obligation for information that anyone could find in a published cookbook or on Owner's product labels.
    9. Recipient understands that a leak would hurt Owner in ways that are hard to put a dollar figure on, and that Owner may go to court for an order stopping it without posting a bond. The side that loses a lawsuit over this Agreement pays the other side's lawyers.
    10. Owner has not promised Recipient any order, minimum volume or exclusive territory. Recipient is an independent business and not Owner's agent or employee.
    11. This is the whole agreement about confidentiality, and anything said by phone or in person before today is replaced by it. Any addition has to be written and signed by both. It binds Recipient's successors. It is made under Vermont law, and any case will be heard in Chittenden County.
    12. If a judge finds one of these paragraphs unenforceable, the other paragraphs stay in effect.
    13. Recipient will show Owner a current health department permit and its latest allergen audit before any trial batch is run, and will pay for its own ingredients and labor.
    WHEREFORE, each party confirms that it has read and understood the above and signs voluntarily.
    Recipient of information
    Name (print): ______________
    Signature: ______________
    Date: ______________
    Owner
    Name (print): Josephine Adeyemi-Roux
    Signature: ______________
- id: energy-long-form
  marked: |
    CONFIDENTIALITY AND NON-USE AGREEMENT
    This Confidentiality and Non-Use Agreement, dated as of October 9, 2014 (the "Effective Date"), is made by Brazos Ridge Midstream, L.P., a Texas limited partnership ("Brazos"), and Northlight Power Holdings Inc., an Alberta corporation ("Counterparty").
    RECITALS
    A. The Parties are interested in discussing a long-term gas transportation and storage arrangement (the "Potential Transaction").
    B. Those discussions will require each Party to reveal matters that it regards as proprietary, and each is willing to do so only on the terms set out below.
    ARTICLE I - DEFINITIONS
    1.1 "Affiliate" of a Party means an entity that controls it, that it controls, or that shares a controlling owner with it, control being the ability to elect a majority of the governing body.
    1.2 "Confidential Information" means, however and whenever furnished:
    {(a) geological, engineering, commercial, tax and financial data concerning the Disclosing Party or its Affiliates, including shipper contracts and rate models;|non_inclusion_of_non_technical_information=no}
    {(b) statements made verbally in management presentations, site visits or telephone conferences;|inclusion_of_verbally_conveyed_information=yes}
    (c) notes, analyses, compilations and studies prepared by the Receiving Party to the extent that they reflect the foregoing; and
    {(d) the existence of this Agreement, the fact that the Parties are talking, and any term proposed by either of them.|confidentiality_of_agreement=yes}
    1.3 {"Representatives" means a Party's and its Affiliates' directors, officers and employees, together with its outside counsel, reservoir engineers, accountants, insurers and prospective lenders.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    1.4 Information is not Confidential Information to the extent that it:
    (a) has been filed publicly with a regulatory commission or is otherwise generally known, through no act of the Receiving Party;
    (b) was lawfully in the Receiving Party's hands before the Effective Date;
    {(c) is furnished to the Receiving Party on a non-confidential basis by someone who, so far as the Receiving Party knows after reasonable inquiry, owes no duty of secrecy regarding it; or|permissible_acquirement_of_similar_information=yes}
    {(d) results from the Receiving Party's own work, carried out without reference to or reliance upon what was disclosed.|permissible_development_of_similar_information=yes}
    ARTICLE II - COVENANTS
    2.1 The Receiving Party shall hold Confidential Information in strict confidence and, save as this Article allows, shall not disclose it to any person.
    2.2 {Disclosure may be made to Representatives who are actively engaged in assessing the Potential Transaction and who have been instructed to observe this Agreement.|sharing_with_employees=yes|sharing_with_third_parties=yes} The Receiving Party shall keep a list of those persons and answers for their conduct.
    2.3 {Confidential Information shall be employed only to assess, negotiate and document the Potential Transaction, and in particular shall not be used in commodity trading or to acquire leases or rights-of-way.|limited_use=yes}
    2.4 {If the Receiving Party or a Representative becomes obligated, by deposition, interrogatory, civil investigative demand or stock exchange rule, to reveal Confidential Information, the Receiving Party shall give the Disclosing Party prompt written notice of the demand and its circumstances.|notice_on_compelled_disclosure=yes} The Receiving Party shall not oppose any application for confidential treatment. If no relief is obtained in time, it may furnish the portion legally required without liability.
    2.5 {Neither Party shall issue a press release or otherwise let it be known that negotiations are under way or have been broken off.|confidentiality_of_agreement=yes}
    ARTICLE III - MATERIALS
    3.1 {As between the Parties, Confidential Information is and stays the property of the Disclosing Party, and its delivery confers no option, license or other interest.|no_licensing=yes}
    3.2 Within fifteen Business Days after a written request, the Receiving Party shall return or, at its election, destroy the Confidential Information in its possession.
    3.3 {Notwithstanding Section 3.2, the Receiving Party may keep (i) board papers that summarize Confidential Information, (ii) records that law or its bona fide retention policy requires it to preserve, and (iii) electronic files captured by automatic archiving.|permissible_post_agreement_possession=yes} {Whatever is so kept stays subject to Article II for as long as it is held, despite the expiration of this Agreement.|survival_of_obligations=yes}
    ARTICLE IV - GENERAL
    4.1 The Disclosing Party warrants that it is entitled to make its disclosures, but gives no assurance about their quality or completeness. Reserve estimates are inherently uncertain, and the Receiving Party relies on them at its own risk.
    4.2 Until a definitive agreement has been signed and delivered, neither Party is bound to proceed, and either may deal with others or walk away without giving a reason.
    4.3 NEITHER PARTY SHALL RECOVER PUNITIVE, EXEMPLARY OR CONSEQUENTIAL DAMAGES FROM THE OTHER. Equitable relief is available for an actual or threatened breach without proof of monetary loss.
    4.4 This Agreement expires two years after the Effective Date.
    4.5 Notices shall be written and delivered by courier to the General Counsel of the addressee at the address beneath its signature. A Party may change its address by like notice.
    4.6 Texas law governs. EACH PARTY GIVES UP TRIAL BY JURY. A signature sent by facsimile or as a scanned copy is as good as an original.
    BRAZOS RIDGE MIDSTREAM, L.P., by its general partner
    By: /s/ Wendell Achterberg
    NORTHLIGHT POWER HOLDINGS INC.
    By: /s/ Simone Thibodeau-Marsh
- id: plant-visitor
  marked: |
    KESTREL MEMBRANE WORKS
    VISITOR SECRECY UNDERTAKING
    Please read both sides before you sign. Reception will give you a copy to keep.
    The person signing below ("Visitor") has asked to enter the production halls and pilot laboratory of Kestrel Membrane Works, Inc. ("Kestrel") at Oceanside. Kestrel allows the visit in reliance on these promises.
    FIRST. {During the visit Visitor may observe, or be told in conversation about, casting equipment, polymer formulations, process temperatures and test methods, and those technical matters alone make up the "Plant Information."|non_inclusion_of_non_technical_information=yes|inclusion_of_verbally_conveyed_information=yes}
    SECOND. {Visitor will not pass Plant Information to any other person, firm or corporation, and this includes Visitor's employer and fellow employees.|sharing_with_employees=no|sharing_with_third_parties=no} {Visitor will make no use of it except to carry out the inspection or service call for which Visitor was admitted.|limited_use=yes}
    THIRD. {Visitor will not photograph, film, sketch or otherwise reproduce any Plant Information.|permissible_copy=no} Phones with cameras are to be left in the lockers at the gate. {Visitor will not take away scrap or samples, or measure or dismantle any apparatus in order to learn how it is built.|no_reverse_engineering=yes}
    FOURTH. These promises do not reach anything described in an issued patent or a trade journal, anything Visitor can document having known before today, or {anything Visitor is afterwards told by an outsider who came by it honestly and is at liberty to repeat it.|permissible_acquirement_of_similar_information=yes}
    FIFTH. {At the end of the visit, Visitor will surrender to the escort every handout and all notes taken on site, and will leave with none.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} The badge and safety glasses are to be returned to reception.
    SIXTH. Visitor will stay with the escort at all times, keep within the yellow lines, and obey instructions from Kestrel employees in an emergency. Solvents are in use in Hall 2. Visitors who are pregnant or who wear a pacemaker should give notice to the escort before entering. Visitor enters at his or her own risk and releases Kestrel from claims for damage to clothing or personal property.
    SEVENTH. Any suggestion that Visitor volunteers about Kestrel's operations may be acted on by Kestrel without payment. Kestrel does not wish to receive Visitor's secrets and accepts no duty concerning them.
    EIGHTH. This undertaking is effective for five years from the date written below and is to be read under California law. No Kestrel employee may waive it verbally.
    NINTH. Kestrel may inspect bags and vehicles leaving the site. Visitor will disclose his or her citizenship at reception, since export regulations limit who may enter the pilot laboratory.
    Visitor: ______________ Company: ______________
    Host: ______________ Time in: ______ Time out: ______
