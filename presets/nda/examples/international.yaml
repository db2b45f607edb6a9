# Non-disclosure agreements in Indian, South African, Australian, Asian and translated European drafting. Invented and model-labelled.
- id: india-bank-service-provider
  marked: |
    NON-DISCLOSURE AGREEMENT
    (To be executed on non-judicial stamp paper of requisite value)
    This Non-Disclosure Agreement is made and entered into at Pune on this ____ day of ________ 2020
    BY AND BETWEEN
    Sahyadri Mercantile Bank Limited, a banking company having its Head Office at Kesari Bhavan, Shivajinagar, Pune (hereinafter called "the Bank", which term shall, wherever the context so admits, take in its successors and assigns) of the ONE PART;
    AND
    M/s ______________, a company registered under the Companies Act, 2013 (hereinafter called "the Service Provider", which term shall likewise take in its successors and permitted assigns) of the OTHER PART.
    WHEREAS the Bank has floated a Request for Proposal for conducting an information systems audit of its data centre (hereinafter "the Purpose") and the Service Provider has been shortlisted for the same;
    AND WHEREAS in the course thereof the Service Provider will come across certain Confidential Information, the unauthorised disclosure whereof would cause grave prejudice to the Bank and its constituents;
    NOW THIS AGREEMENT WITNESSETH AS UNDER:
    1. Confidential Information
    {"Confidential Information" shall mean and include all information of the Bank, whether disclosed orally, visually or in writing, relating inter alia to its customers and their accounts, business policies, financial affairs, employees, network architecture, software and passwords, whether or not the same is specifically marked or designated as confidential.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes}
    Provided that it shall not include information which:
    i. is or subsequently becomes publicly available otherwise than by default of the Service Provider;
    ii. was known to the Service Provider prior to its disclosure by the Bank, as borne out by records;
    {iii. is lawfully obtained by the Service Provider from a third party who is not in breach of any confidentiality obligation towards the Bank; or|permissible_acquirement_of_similar_information=yes}
    {iv. is independently developed by the Service Provider without the aid, application or use of the Confidential Information.|permissible_development_of_similar_information=yes}
    2. Restrictions
    (a) {The Service Provider shall use the Confidential Information only for the Purpose and shall under no circumstances use the same for its own benefit or that of its other clients.|limited_use=yes}
    (b) {The Service Provider shall not at any time disclose, publish or part with the Confidential Information to any third party without first obtaining the written consent of the Bank.|sharing_with_third_parties=no}
    (c) {Disclosure shall be restricted to such of the Service Provider's own employees as are deputed for the audit, strictly on a "need to know" basis, and a list of such employees shall be furnished to the Bank in advance.|sharing_with_employees=yes|sharing_with_third_parties=no}
    (d) {The Service Provider shall not modify, reverse engineer, decompile, disassemble or create derivative works from any software programs forming part of the Confidential Information.|no_reverse_engineering=yes}
    (e) {In case the Service Provider is required to disclose Confidential Information pursuant to any order of a Court, Tribunal or statutory authority, it shall forthwith intimate the Bank in writing so as to enable the Bank to take appropriate steps.|notice_on_compelled_disclosure=yes}
    (f) The Service Provider shall notify the Bank immediately on discovery of any unauthorised use or disclosure and shall render all assistance in regaining possession of the Confidential Information.
    3. Return of Materials
    {Upon completion of the assignment or termination of this Agreement, whichever is earlier, the Service Provider shall hand over to the Bank all originals, copies, reproductions and summaries of the Confidential Information or certify their destruction.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    4. Ownership
    {All Confidential Information is and shall always remain the exclusive property of the Bank.|no_licensing=yes} {By disclosing it the Bank does not grant any express or implied right or licence under its patents, copyrights, trade marks or trade secrets.|no_licensing=yes}
    5. Inspection
    The Bank and the Reserve Bank of India shall be at liberty to visit the premises of the Service Provider, on reasonable notice and during working hours, to verify compliance herewith.
    6. Indemnity and Remedies
    The Service Provider shall indemnify and keep indemnified the Bank against all losses, costs and claims occasioned by any breach on the part of itself or its employees or agents. The Bank shall in addition be entitled to injunctive relief, to invoke the performance guarantee and to blacklist the Service Provider.
    7. Term
    This Agreement shall be effective from the date hereof and shall be co-terminus with the work order. {The obligations of confidentiality shall however survive the expiry or termination of this Agreement for five years, and in perpetuity in so far as customer data is concerned.|survival_of_obligations=yes}
    8. Arbitration
    All disputes shall be referred to a sole arbitrator under the Arbitration and Conciliation Act, 1996, and the seat shall be Pune. No provision shall be deemed waived by any act or acquiescence of the Bank save by an instrument signed by its authorised officer.
    IN WITNESS WHEREOF the parties have set their respective hands on the date written above.
    For the Bank: Deputy General Manager (IT)
    For the Service Provider: Authorised Signatory
    Witnesses: 1. __________ 2. __________
- id: south-africa-mining
  marked: |
    CONFIDENTIALITY AND NON-DISCLOSURE AGREEMENT
    entered into between
    KAROO RIDGE MANGANESE (PTY) LTD (Registration No. 2004/018833/07) ("the Disclosing Party")
    and
    THEMBALETHU BULK HAULAGE CC ("the Receiving Party")
    1. INTERPRETATION
    1.1 Clause headings are for reference only. Words importing one gender include the others, and a reference to a natural person includes a juristic person.
    1.2 The rule that a contract is construed against the party who drafted it shall not apply.
    2. INTRODUCTION
    2.1 The parties wish to hold discussions regarding the conveyance of ore to Gqeberha ("the Disclosing Purpose"), and wish to record the basis on which information will be protected.
    3. THE CONFIDENTIAL INFORMATION
    3.1 "Confidential Information" shall for purposes of this agreement include, without limitation -
    {3.1.1 any technical, commercial, scientific or financial information, tonnages, tariffs, know-how and particulars of customers and suppliers;|non_inclusion_of_non_technical_information=no}
    {3.1.2 any information imparted in discussions, whether orally or by demonstration; and|inclusion_of_verbally_conveyed_information=yes}
    {3.1.3 all other information in whatever form which by its nature is or ought reasonably to be identifiable as confidential, whether or not it is formally designated as such.|explicit_identification=no}
    4. UNDERTAKINGS
    4.1 The Receiving Party irrevocably undertakes -
    {4.1.1 that it will not, during the discussions or at any time thereafter, divulge Confidential Information to an outside party on any ground at all, save as clause 4.2 provides;|survival_of_obligations=yes}
    {4.1.2 not to utilise, employ or exploit the Confidential Information in any manner other than for the Disclosing Purpose.|limited_use=yes}
    4.2 {The Receiving Party may disclose the Confidential Information to its members, employees and professional advisers on a need-to-know basis, provided that it first procures their signature to a like undertaking.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    4.3 The Receiving Party shall process personal information only in accordance with the Protection of Personal Information Act 4 of 2013.
    5. TITLE
    5.1 {All Confidential Information is acknowledged to be proprietary to the Disclosing Party, and its disclosure shall not confer any rights of whatever nature on the Receiving Party.|no_licensing=yes}
    6. FORCED DISCLOSURE
    6.1 Should the Receiving Party be obliged to disclose Confidential Information in order to satisfy a court order or comply with any law, it shall -
    {6.1.1 advise the Disclosing Party thereof in writing prior to disclosure, if possible, to enable it to protect its interests;|notice_on_compelled_disclosure=yes}
    6.1.2 disclose only that portion which it is legally obliged to disclose.
    7. RETURN OF MATERIAL
    7.1 Within 7 (seven) days of being called upon to do so, the Receiving Party shall return whatever material it holds that contains Confidential Information.
    7.2 {The Receiving Party shall simultaneously furnish a written statement under oath that it has not retained in its possession or under its control, directly or indirectly, any such material.|permissible_post_agreement_possession=no}
    8. EXCLUDED INFORMATION
    8.1 The above undertakings shall not apply to information that -
    8.1.1 is or becomes publicly known otherwise than through a breach by the Receiving Party;
    {8.1.2 is developed by the Receiving Party independently of the Disclosing Party in circumstances that do not amount to a breach; or|permissible_development_of_similar_information=yes}
    {8.1.3 comes into the Receiving Party's hands through a third party lawfully entitled to disclose it.|permissible_acquirement_of_similar_information=yes}
    8.2 The onus of proving an exclusion rests on the Receiving Party.
    9. NON-SOLICITATION
    9.1 {Neither party shall, for 12 (twelve) months from the date of signature, solicit, entice or offer employment to any employee of the other, whether for its own benefit or that of any other person.|no_solicitation=yes}
    10. DOMICILIUM
    10.1 The parties choose as their domicilia citandi et executandi the addresses on the cover page. A notice delivered by hand is deemed received on delivery, and one sent by prepaid registered post on the seventh day after posting.
    11. GENERAL
    11.1 No variation or consensual cancellation is of any force unless reduced to writing and signed. No indulgence shall constitute a novation or waiver.
    11.2 South African law governs, and costs of enforcement are recoverable on the attorney and own client scale.
    THUS DONE AND SIGNED at Kuruman on this ____ day of __________, the signatory warranting his authority.
- id: australia-deed-poll
  marked: |
    Confidentiality Deed Poll
    Given by the person named in Item 1 of the Schedule (Confidant) in favour of Murrindale Water Corporation ABN 41 220 718 365 (Corporation)
    Background
    A The Corporation is seeking expressions of interest to build a recycled water scheme.
    B The Corporation has agreed to give the Confidant access to a data room on condition that the Confidant executes this deed.
    Operative provisions
    1 Definitions
    Approved Purpose means preparing and lodging an expression of interest.
    {Confidential Information means information concerning the assets, operations, finances, customers or tariffs of the Corporation that is disclosed to the Confidant by any means, including verbally, and that is by its nature confidential or that the Confidant knows or ought to know is confidential, even if not so designated.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes}
    Excluded Information means information which is in the public domain except through a breach of this deed, or {which the Confidant acquires from a source other than the Corporation where that source is entitled to disclose it.|permissible_acquirement_of_similar_information=yes}
    {Specified Person means an officer, employee, legal adviser, financier or consultant of the Confidant or of a Related Body Corporate.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    2 Confidant's obligations
    2.1 Except for Excluded Information, the Confidant must:
    (a) keep the Confidential Information confidential and under its effective control;
    {(b) not use the Confidential Information, or permit it to be used, for any purpose other than the Approved Purpose;|limited_use=yes}
    {(c) not copy, extract or record the Confidential Information except so far as is reasonably necessary for the Approved Purpose, and mark each copy "Commercial in Confidence"; and|permissible_copy=yes}
    (d) immediately notify the Corporation of any suspected or actual unauthorised use, copying or disclosure.
    2.2 {The Confidant may disclose Confidential Information to a Specified Person who has a specific need to have access to it.|sharing_with_employees=yes|sharing_with_third_parties=yes} The Confidant must ensure that no Specified Person does anything that would be a breach if the Confidant did it.
    2.3 {If the Confidant is required by law or the listing rules of a securities exchange to disclose Confidential Information, it must before doing so notify the Corporation and give it a reasonable opportunity to oppose the disclosure.|notice_on_compelled_disclosure=yes}
    3 Return
    3.1 {On the earlier of a demand by the Corporation and the Confidant ceasing to participate in the process, the Confidant must at its own cost deliver up or destroy all Confidential Information.|return_of_confidential_information=yes}
    3.2 {Clause 3.1 does not apply to directors' papers, legal advice, or back-up tapes that are not readily accessible, which the Confidant may retain for corporate governance and insurance purposes.|permissible_post_agreement_possession=yes}
    3.3 {Return or destruction does not release the Confidant from its obligations, which continue after the process has concluded.|survival_of_obligations=yes}
    4 Acknowledgements
    The Confidant acknowledges that:
    (a) the Corporation makes no representation that the Confidential Information is accurate, current or complete;
    {(b) this deed does not transfer any interest in, or grant any licence of, intellectual property in the Confidential Information;|no_licensing=yes}
    (c) the Corporation may be required to disclose this deed to its Minister or under freedom of information legislation; and
    (d) damages may be an inadequate remedy and the Corporation may seek an injunction.
    5 Probity
    The Confidant must not collude with another respondent, or offer any gift or inducement to an employee of the Corporation, and must disclose any conflict of interest as soon as it arises.
    6 General
    This deed cannot be revoked without the Corporation's consent. Rights under it are cumulative. It is governed by the law in force in Victoria, and the Confidant submits to the non-exclusive jurisdiction of the courts there.
    Executed as a deed poll in accordance with section 127 of the Corporations Act 2001 (Cth)
    Director ______________ Director/Secretary ______________
- id: german-automotive-supplier
  marked: |
    Secrecy Agreement
    (Convenience translation. In case of doubt the German wording prevails.)
    between Eichwald Getriebetechnik GmbH, Industriestraße 14, Aalen - hereinafter "EICHWALD" -
    and the company ______________ - hereinafter "Partner" -
    Preamble
    The contracting parties intend to examine a cooperation in the field of electric axle drives ("Project"). Already in the run-up it can be necessary that information in need of secrecy is made accessible. In order to exclude misuse, the following is agreed.
    § 1 Information
    (1) {Information in the sense of this agreement is all technical and commercial knowledge, in particular drawings, samples, CAD data, calculations, quantities, prices and dates, which becomes known to the Partner in writing, verbally or in another way.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {It is irrelevant whether documents or data carriers are marked as "confidential" or "secret".|explicit_identification=no}
    (2) {Also the conclusion of this agreement and the circumstance that the parties are conducting talks on the Project are to be kept secret.|confidentiality_of_agreement=yes}
    § 2 Duty of secrecy
    (1) {The Partner obliges itself to use the Information exclusively within the scope of the Project and in particular not to exploit it for own purposes or to apply for protective rights on it.|limited_use=yes}
    (2) {The Information may not be made accessible to third parties, neither directly nor indirectly; sub-suppliers and affiliated companies also count as third parties.|sharing_with_third_parties=no}
    (3) {The Partner shall pass on the Information only to those employees who necessarily require it for the Project and who are obliged to secrecy by their employment contract, also for the time after their leaving.|sharing_with_employees=yes}
    (4) {The obtaining of trade secrets by observing, examining, dismantling or testing of handed-over samples and prototypes (reverse engineering) is prohibited.|no_reverse_engineering=yes}
    (5) {Duplications of any kind require the previous written approval of EICHWALD.|permissible_copy=no}
    (6) Prototypes are to be stored covered and in rooms with access control. Upon request the Partner shall prove its information security by a recognised audit.
    § 3 Exceptions
    The duty according to § 2 does not exist insofar as the Information demonstrably
    1. belongs to the generally accessible state of the art,
    2. was already known to the Partner at the time of the communication,
    {3. is communicated to the Partner by an authorised third party without imposition of secrecy, or|permissible_acquirement_of_similar_information=yes}
    {4. was or is worked out by employees of the Partner independently and without knowledge of the Information.|permissible_development_of_similar_information=yes}
    {If the Partner must disclose due to a mandatory official or judicial order, it shall inform EICHWALD about this without undue delay.|notice_on_compelled_disclosure=yes}
    § 4 No granting of rights
    {EICHWALD reserves all rights to the Information; licences, rights of use or rights of prior use are not established by this agreement.|no_licensing=yes} A claim to the placing of an order does not exist. Liability for the correctness of the Information is excluded, except in case of intent.
    § 5 Handing back
    {After the ending of the Project, all documents and samples including any copies are to be handed back without being asked, and data are to be deleted irrecoverably.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {A right of retention is excluded.|permissible_post_agreement_possession=no}
    § 6 Contractual penalty
    For each culpable infringement the Partner shall pay an appropriate penalty, determined by EICHWALD at its reasonable discretion and reviewable by the competent court. Further claims for damages remain unaffected.
    § 7 Duration
    The agreement comes into force with signing and has a term of three years. {The duties of secrecy remain in existence for five years beyond the end of the contract.|survival_of_obligations=yes}
    § 8 Final provisions
    Verbal side agreements have not been made. Changes need the written form; this applies also to the waiver of the written form. Should one provision be ineffective, the validity of the others is not touched. German law applies under exclusion of the UN Sales Convention. Place of jurisdiction is Stuttgart.
    Place, date, company stamp, signature
- id: french-space-optics
  marked: |
    RECIPROCAL CONFIDENTIALITY AGREEMENT
    BETWEEN: OPTIQUE DU VERCORS, a simplified joint stock company with a capital of 850,000 euros, entered in the Trade and Companies Register of Grenoble, represented by Mrs Aurélie Castagnet, duly empowered, on the one hand,
    AND: LUSITANO SISTEMAS ORBITAIS S.A., having its seat in Coimbra, on the other hand,
    hereinafter individually the "Party" and, according to the case, the "Disclosing Party" or the "Receiving Party".
    IT HAVING BEEN PREVIOUSLY RECALLED that the Parties wish to exchange views on a telescope for small satellites (the "Object"), IT IS AGREED AS FOLLOWS:
    1 - Nothing in this Agreement may be interpreted as compelling a Party to disclose information or to enter into any further contract.
    2 - {Shall fall within this Agreement any information or data of a technical, industrial, financial or commercial nature transmitted by the Disclosing Party and designated as Confidential Information by the affixing of an appropriate stamp or legend.|explicit_identification=yes|non_inclusion_of_non_technical_information=no} {When disclosed orally, information shall benefit from the same protection on condition that its confidential character has been indicated at the time of disclosure and confirmed in writing within thirty (30) days at the latest.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes}
    3 - The Receiving Party undertakes that the Confidential Information:
    a) shall be protected with the same degree of precaution as it accords to its own information of like importance;
    {b) shall be disclosed internally only to the members of its staff having to know it for the Object;|sharing_with_employees=yes}
    {c) shall not be used, totally or partially, for a purpose other than the Object without the written consent of the Disclosing Party;|limited_use=yes}
    {d) shall not be disclosed, nor be liable to be disclosed, directly or indirectly, to any third party or to any person other than those mentioned in b) above;|sharing_with_third_parties=no}
    {e) shall be neither copied, nor reproduced, nor duplicated, where this has not been specifically authorised in writing.|permissible_copy=no}
    4 - {The Confidential Information and its reproductions shall remain the property of the Disclosing Party and shall be restituted to it immediately upon its simple request.|no_licensing=yes|permissible_post_agreement_possession=no}
    5 - The Receiving Party shall have no obligation with regard to information for which it can bring the proof:
    a) that it entered the public domain before or after disclosure, in the absence of any fault attributable to it;
    b) that it was already known to it;
    {c) that it has been received from a third party in a lawful manner, without restriction or violation hereof;|permissible_acquirement_of_similar_information=yes}
    {d) that it is the result of internal developments undertaken in good faith by members of its staff who had no access to the Confidential Information.|permissible_development_of_similar_information=yes}
    6 - {It is expressly agreed that a disclosure can in no case be construed as conferring on the Receiving Party, expressly or implicitly, any right (by licence or any other means) on the materials, inventions or discoveries to which it relates.|no_licensing=yes}
    7 - Information classified for reasons of national defence shall be treated according to the applicable security regulations. Each Party is responsible for obtaining the export authorisations that its own disclosures need.
    8 - The persons exclusively entitled to transmit and receive are Mr Thibault Renaudin and Mrs Inês Carvalhal. Each Party may replace its designee by notice to the other.
    9 - This Agreement is concluded for twenty-four (24) months and may be terminated at any time, as of right and without indemnity, by registered letter with thirty days' notice. {The term or termination shall not have the effect of releasing the Receiving Party from its obligation to respect the provisions on use and protection, which shall remain in force for ten (10) years.|survival_of_obligations=yes}
    10 - This Agreement is concluded intuitu personae and may not be assigned. It is subject to French law. Failing an amicable solution within two months, any difference shall be brought before the Commercial Court of Paris.
    Made in Grenoble in two original copies.
- id: singapore-distributor
  marked: |
    THIS AGREEMENT is made on 11 January 2017 between Merlion Crest Medical Pte. Ltd., a company incorporated in Singapore (the "Company"), and Sinar Timur Healthcare Sdn. Bhd., a company incorporated in Malaysia (the "Distributor").
    The Company is considering appointing the Distributor to sell its wound care products in Malaysia (the "Proposed Appointment") and, in consideration of the Company agreeing to furnish information for that purpose and of the sum of one dollar, receipt of which is acknowledged, the Distributor agrees with the Company as set out below.
    {In this Agreement "Confidential Information" means any and all information, written or verbal, relating to the business, products, price lists, hospital accounts, regulatory dossiers or marketing plans of the Company or its related corporations which is furnished to the Distributor before or after the date hereof.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} It does not extend to information which at the time of disclosure is generally available to the public, or which the Distributor can establish was in its lawful possession at that time.
    {The Distributor shall not, without the Company's prior consent in writing, disclose the Confidential Information or any part of it to any person whomsoever, whether inside or outside the Distributor's organisation, it being intended that only the Managing Director who signs below shall see it and that no employee shall do so.|sharing_with_employees=no|sharing_with_third_parties=no} {The Distributor shall not make use of the Confidential Information to obtain any commercial, trading or other advantage, or for any purpose save that of evaluating the Proposed Appointment.|limited_use=yes} {The Distributor shall not disclose to any person the existence or contents of this Agreement or that negotiations concerning the Proposed Appointment are taking place.|confidentiality_of_agreement=yes}
    The Distributor shall not be in breach by reason of a disclosure made under compulsion of any written law or order of a court of competent jurisdiction, provided that it discloses no more than the minimum required.
    {The Distributor shall not, for so long as discussions continue and for twenty-four months afterwards, directly or indirectly solicit, induce or attempt to induce any employee or officer of the Company to terminate his employment.|no_solicitation=yes} Nor shall it during that time approach the Company's contract manufacturer with a view to buying like products.
    {If the Proposed Appointment does not proceed or this Agreement is otherwise terminated, the Distributor shall forthwith return all documents and samples supplied to it together with all copies thereof.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} The cost of freight and any customs duty shall be for the Distributor's account.
    The Company shall not be liable for any loss resulting from the Distributor's reliance on the Confidential Information. The Distributor shall fully indemnify the Company against all loss, including legal costs on a full indemnity basis, arising from any breach of this Agreement, and agrees that the Company may obtain an injunction without proof of special damage.
    No person who is not a party has any right to enforce this Agreement. Any notice may be served by hand, by prepaid post or by facsimile at the addressee's registered office. The illegality of any provision under the law of one jurisdiction shall not affect its legality elsewhere, and the other provisions shall continue in force. This Agreement shall be construed according to Singapore law, and the Distributor irrevocably appoints its Singapore branch to accept service of process.
    AS WITNESS the hands of the duly authorised representatives of the parties.
- id: china-manufacturer-nnn
  marked: |
    NON-DISCLOSURE, NON-USE AND NON-CIRCUMVENTION AGREEMENT
    Party A: Tidewren Outdoor Gear Inc.
    Party B: Ningbo Hailun Precision Plastics Co., Ltd.
    In view of Party A intends to entrust Party B to quote and make trial production of a camping stove, both parties through friendly consultation, on the principle of equality and good faith, reach the following terms for joint compliance.
    Article 1 Scope of secret
    {The secret information under this Agreement refers only to technical information, namely product drawings, 3D models, mould design, material formula, process parameters and inspection standard provided by Party A.|non_inclusion_of_non_technical_information=yes} {Party A shall indicate the word "Confidential" on the carrier when providing; the materials without such indication are not regarded as secret information.|explicit_identification=yes}
    Article 2 Obligations of Party B
    2.1 {Party B can only use the secret information to produce for Party A, and shall not use it to produce or sell same or similar product for itself or others.|limited_use=yes}
    2.2 {Without written consent of Party A, Party B shall not leak, inform, publish, transfer or by any other way let any third party (including Party B's affiliated factory and subcontractor) know the secret information.|sharing_with_third_parties=no}
    2.3 {Party B may let its engineers and workers who are directly related to the project know the necessary part, and shall sign confidentiality agreement with such employees.|sharing_with_employees=yes}
    2.4 {Party B shall not carry out reverse engineering, disassembly, scanning or surveying on the sample provided by Party A.|no_reverse_engineering=yes}
    2.5 {Party B may copy the drawings in the quantity needed by the workshop, and each copy shall be numbered and registered.|permissible_copy=yes}
    2.6 Party B shall not display the product in its showroom, website or any trade fair, and shall not sell defective or surplus goods.
    2.7 Party B shall not contact Party A's customers to solicit orders.
    Article 3 Ownership
    {The ownership and intellectual property of the secret information and moulds belong to Party A, and this Agreement does not constitute any transfer or licence to Party B.|no_licensing=yes} Party B shall not apply for patent or register trademark of the product in any country.
    Article 4 Return
    {When the cooperation is finished or this Agreement is rescinded, Party B shall within 10 days return all carriers of secret information, and shall not keep any backup privately.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    Article 5 Period
    {The confidentiality period is from the signing date until the information is made public by Party A, and is not affected by whether the cooperation is terminated.|survival_of_obligations=yes}
    Article 6 Liability for breach
    If Party B violates any of the above, it shall pay liquidated damages of RMB 500,000 for each time. If it is not enough to make up the loss, Party B shall compensate the difference, including lawyer fee, notarization fee and investigation fee. The act of Party B's employee, whether in service or resigned, is deemed as act of Party B.
    Article 7 Dispute settlement
    This Agreement applies the law of the People's Republic of China. Any dispute shall be submitted to the people's court at the place of Party B. Matters not covered can be made in supplementary agreement, which has equal effect.
    Article 8 Others
    This Agreement is in duplicate, each party holds one copy, and takes effect after signed and sealed. Where the Chinese and English are inconsistent, the Chinese shall prevail.
    Party A (seal): Party B (seal):
- id: irish-mutual-agritech
  marked: |
    MUTUAL CONFIDENTIALITY AGREEMENT
    PARTIES
    Glenbarrow Dairy Co-operative Society Limited, of Main Street, Mountrath, County Laois; and
    Veldkamp Sensoren B.V., of Wageningen, the Netherlands.
    BACKGROUND
    The parties intend to enter into discussions about a trial of herd monitoring collars (the Purpose). Each wishes to ensure that what it discloses (as Discloser) to the other (as Recipient) remains confidential.
    1. CONFIDENTIAL INFORMATION
    1.1 Confidential Information means all confidential or proprietary information, however recorded or preserved, which the Discloser makes available in connection with the Purpose, including:
    {(a) the fact that the parties are in discussions or negotiations, and how those stand;|confidentiality_of_agreement=yes}
    {(b) the terms and the existence of this agreement;|confidentiality_of_agreement=yes}
    {(c) anything that a reasonable person in business would regard as confidential concerning the Discloser's affairs, members, suppliers, milk prices, plans or market opportunities; and|non_inclusion_of_non_technical_information=no|explicit_identification=no}
    (d) any findings, data or analysis derived from the above.
    1.2 Information is not Confidential Information if:
    (a) it is generally available to the public, other than because the Recipient disclosed it in breach;
    {(b) it was, is or becomes available to the Recipient from a person who, as far as the Recipient is aware, is not prohibited from disclosing it;|permissible_acquirement_of_similar_information=yes}
    {(c) the Recipient develops it independently of the information disclosed; or|permissible_development_of_similar_information=yes}
    (d) the parties agree in writing that it is not confidential.
    1.3 {Representatives means, for either party, its employees, officers, agents, contractors and professional advisers.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    2. OBLIGATIONS
    2.1 The Recipient shall keep the Confidential Information secret and shall not, unless the Discloser has consented in writing:
    {(a) use or exploit it in any way except in pursuit of the Purpose;|limited_use=yes}
    (b) make it available in whole or in part to anyone, except as this agreement expressly permits;
    {(c) copy it or reduce it to writing, except to the extent that the Purpose strictly requires; or|permissible_copy=yes}
    (d) store it on any system that is accessible from outside the Recipient's usual place of business.
    2.2 {The Recipient may disclose Confidential Information to its Representatives who need to know it, on condition that it tells them of its confidential nature and procures that they comply with this clause.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    2.3 {The Recipient may disclose Confidential Information so far as any law, regulator or court requires, provided that, where it is legally permitted to, it gives the Discloser as much notice as it can and takes account of the Discloser's reasonable requests.|notice_on_compelled_disclosure=yes}
    3. RETURN OF INFORMATION
    3.1 If the Discloser so requests in writing, the Recipient shall destroy or return all documents containing Confidential Information, erase it from its computer systems so far as technically practicable, and certify that it has complied.
    3.2 {The Recipient may nevertheless retain documents to the extent required by law or by any governmental or regulatory authority, or in order to evidence its compliance with this agreement.|permissible_post_agreement_possession=yes}
    4. RESERVATION OF RIGHTS
    4.1 {Each party reserves all rights in its Confidential Information, and none are granted to the other, nor are any obligations to be implied, beyond those stated here.|no_licensing=yes}
    4.2 Disclosure is not an offer, representation or warranty by the Discloser, and does not commit it to any further agreement.
    4.3 Without prejudice to other remedies, either party may seek equitable relief for a threatened or actual breach.
    5. DURATION
    5.1 A party that decides not to continue with the Purpose shall notify the other immediately. {Although the negotiations are then at an end, both parties' obligations shall continue for four years from that notification.|survival_of_obligations=yes} {Termination does not affect accrued rights or remedies.|survival_of_obligations=yes}
    6. GENERAL
    6.1 This is the entire agreement, and each party acknowledges that it has not relied on any statement, oral or written, that is not set out in it.
    6.2 Neither party may assign, charge or subcontract its rights. Nothing here creates a partnership or makes one party the agent of the other.
    6.3 Notices shall be sent to the company secretary and are deemed received at 9.00 am on the second Business Day after posting. This clause does not apply to the service of proceedings.
    6.4 The laws of Ireland govern, and its courts have exclusive jurisdiction.
    This agreement has been entered into on 28 April 2021.
