# Confidentiality agreements signed by employees, contractors, inventors, testers and volunteers. Invented and model-labelled.
- id: employee-inventions
  marked: |
    EMPLOYEE CONFIDENTIALITY AND INVENTIONS AGREEMENT
    As a condition of my being hired by Halcyon Dental Robotics, Inc. (the "Company"), and in exchange for the salary I will be paid, I agree to the following.
    1. Company Information. {I understand that "Company Information" takes in all unpublished knowledge about the Company, such as designs, algorithms, clinical results, budgets, prices, supplier terms, customer lists and the pay and skills of other employees, whether I learn it from documents, from conversation or by observation.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {I understand that much of it will never be marked confidential and that it is protected all the same.|explicit_identification=no}
    2. Nondisclosure. {Both while I am employed and at all times afterward, I will keep Company Information in the strictest confidence.|survival_of_obligations=yes} {I will use it only to do my job for the Company's benefit.|limited_use=yes} {I will not give it to any person or business outside the Company unless an officer authorizes me to in writing.|sharing_with_third_parties=no}
    3. Former Employers. I will not bring onto Company premises, or use in my work, any secret belonging to a former employer. I am not party to any agreement that conflicts with this one.
    4. Inventions. I will promptly disclose to the Company every invention that I conceive during my employment, and I hereby assign each of them to the Company. This does not apply to an invention made wholly on my own time and equipment that is unrelated to the Company's business. I have listed my earlier inventions on Exhibit A. I will sign whatever papers are needed to obtain patents.
    5. Company Property. {Company Information and the files that hold it are the Company's alone, and I acquire no rights in them.|no_licensing=yes} {On my last day of work I will turn in every notebook, device and document, and I will not keep, recreate or hand to anyone else a copy of any of them.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    6. Co-workers. {For one year after my employment ends, for whatever reason, I will not encourage or solicit any employee or consultant of the Company to quit or to work elsewhere.|no_solicitation=yes}
    7. Protected Activity. Nothing here prevents me from reporting a suspected violation of law to a government agency, without notice to the Company, or from discussing my own wages. Federal law gives me immunity for revealing a trade secret to an attorney or official in confidence in order to make such a report.
    8. At-Will Status. This is not a promise of continued employment. Either of us may terminate the relationship at any time, with or without cause.
    9. Other Terms. The Company may send a copy of this Agreement to my next employer. Minnesota law governs. I have had the chance to consult a lawyer.
    Employee signature ______________ Date __________
- id: freelance-developer
  marked: |
    Independent Contractor Non-Disclosure Agreement
    Between: Bramblecote Media Ltd ("the Client") and Idris Fontaine, trading as Fontaine Digital ("the Contractor").
    Background. The Client has asked the Contractor to rebuild its subscription website ("the Work"). The Contractor will need passwords and access to live systems.
    1 What is confidential
    {Subscriber records, advertising rates, unpublished articles, source code and access credentials are "Client Material", as is anything else which the Contractor ought reasonably to realise is private, labelled or not.|explicit_identification=no|non_inclusion_of_non_technical_information=no}
    2 What the Contractor must do
    The Contractor shall:
    {(i) handle Client Material only in the course of the Work and never for another customer or a project of his own;|limited_use=yes}
    (ii) keep it on an encrypted drive and use two-factor authentication;
    {(iii) make only those working and backup copies which the Work makes necessary;|permissible_copy=yes}
    {(iv) not allow any subcontractor, associate or other third party to see it; and|sharing_with_third_parties=no}
    {(v) if a court or the police lawfully demand it, contact the Client's managing editor before handing anything over, unless it would be an offence to do so.|notice_on_compelled_disclosure=yes}
    3 What is not confidential
    The Contractor's general skill and experience, and open-source libraries, are not Client Material. {Nor is code that he writes independently for others without recourse to Client Material.|permissible_development_of_similar_information=yes}
    4 Ownership
    {The Contractor is given no title to or licence over Client Material, save a permission to use it for the Work which the Client can withdraw at will.|no_licensing=yes} Copyright in the deliverables passes to the Client when the final invoice is paid.
    5 When the Work finishes
    {On completion or cancellation of the Work the Contractor shall hand over all Client Material, permanently delete every copy from his own machines and cloud accounts, and confirm by email that none remains.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {Clause 2 carries on for four years from then.|survival_of_obligations=yes}
    6 Staff
    {During the Work and for six months following, the Contractor shall not tempt any of the Client's employees to leave it.|no_solicitation=yes}
    7 Status
    The Contractor is self-employed and accounts for his own tax. He is not an employee, worker or agent of the Client, and shall keep professional indemnity cover of at least £250,000. He may mention the finished site in his portfolio once it is live.
    8 Data protection
    The Client is the controller of subscriber data and the Contractor its processor. He shall report a personal data breach within twelve hours.
    9 Law
    Scots law governs and the Sheriff Court at Edinburgh has jurisdiction.
    Signed ______________ (Client) Signed ______________ (Contractor)
- id: inventor-submission
  marked: |
    INVENTOR'S DISCLOSURE AGREEMENT
    This agreement is between Philippa Strand of Duluth, Minnesota ("Inventor") and Northgate Tool & Hardware Co. ("Company").
    Inventor has devised a self-leveling ladder foot (the "Invention") and has filed a provisional patent application. Company would like to look at the Invention to decide whether to ask for a license.
    1. {The "Information" consists of the drawings, dimensions, load calculations and working model of the Invention, and of nothing else.|non_inclusion_of_non_technical_information=yes} {Inventor shall write CONFIDENTIAL on each sheet and tag the model, and Company has no responsibility for items that are not so identified.|explicit_identification=yes}
    2. {Company shall examine the Information solely to judge its technical and market potential, and shall not make or sell any article embodying it.|limited_use=yes}
    3. {Company shall restrict the Information to those of its engineering and marketing employees who take part in the examination.|sharing_with_employees=yes|sharing_with_third_parties=no} {It shall not be shown to outside manufacturers or any other third party until Inventor agrees in writing.|sharing_with_third_parties=no}
    4. {Company may operate the model but shall not take it apart, X-ray it or otherwise reverse engineer its locking mechanism.|no_reverse_engineering=yes}
    5. Company is under no obligation regarding matter that:
    (A) appears in a printed publication or a product on sale;
    (B) Company's dated records show to have been known to it already, provided it tells Inventor so within thirty days;
    {(C) is later submitted to Company in good faith by another person who did not get it from Inventor; or|permissible_acquirement_of_similar_information=yes}
    {(D) is created by Company's designers who have had no exposure to the Information.|permissible_development_of_similar_information=yes}
    6. Company shall report its decision within ninety days. {If it is not interested, or if the ninety days pass without a license being signed, this agreement ends and Company shall ship the model and drawings back at its own expense.|return_of_confidential_information=yes} {Company's patent counsel may keep one set of the drawings in a locked file, purely as proof of what was submitted.|permissible_post_agreement_possession=yes}
    7. {Company is granted no option, license or shop right in the Invention or under any patent that may issue on it.|no_licensing=yes} Any such right will be the subject of a separate contract with royalties to be negotiated.
    8. Inventor believes that she is the sole originator of the Invention and that she is free to disclose it. She does not warrant that it is safe or patentable. No payment is due for the examination.
    9. Company's duties under paragraphs 2 through 4 last three years from the day the Information is delivered.
    10. Company may not transfer this agreement. It is governed by Minnesota law.
    Inventor: ______________
    Company, by its Director of New Products: ______________
- id: game-beta-tester
  marked: |
    CLOSED BETA TESTER AGREEMENT
    IMPORTANT: BY CLICKING "I ACCEPT" YOU ENTER INTO A CONTRACT WITH EMBERLOOM STUDIOS AB ("WE" OR "US"). IF YOU ARE UNDER 18, DO NOT CONTINUE.
    Welcome to the test
    We are inviting a small number of players to try an unfinished version of our game (the "Beta"). You are a volunteer and will not be paid. We may reset your progress or shut down the servers without notice.
    What you have to keep secret
    {The Beta, its story, artwork, bugs, release date and planned prices, and anything our developers say in voice chat or post in the private forum, are all "Secret Information," with or without a watermark or warning.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {Even the fact that the test exists, and that you have accepted this agreement, is Secret Information.|confidentiality_of_agreement=yes} Something stops being secret when we announce it ourselves. A leak by another tester does not count as an announcement.
    Rules
    You agree that you will not:
    {- show, stream or describe Secret Information to anybody else, including friends, family and journalists;|sharing_with_third_parties=no}
    {- use the Beta for anything but testing it and sending us feedback;|limited_use=yes}
    {- copy the Beta or take screenshots or recordings of it;|permissible_copy=no}
    {- decompile, data-mine, unpack or disassemble the Beta, or try to derive its source code or network protocol;|no_reverse_engineering=yes}
    - cheat, harass other testers or share your password.
    Who owns what
    {We own the Beta and all Secret Information, and apart from permission to play during the test you receive no rights in them.|no_licensing=yes} If you send us ideas or bug reports, we may use them for any purpose without crediting you.
    Information we collect
    The Beta sends us crash logs, hardware details and gameplay statistics. We may disclose this data to our hosting providers and, if the law requires, to public authorities. Our privacy notice explains how long we retain it and how to ask for a copy.
    No guarantees
    The Beta is likely to contain errors and could cause loss of data. To the extent that consumer law permits, it comes with no warranty and our liability is limited to fifty euros.
    When the test is over
    You may quit, and we may remove you, at any time. {As soon as your participation ends you must uninstall the Beta and erase all related files from every device.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {Your duty to keep quiet continues after that, until the game is publicly released.|survival_of_obligations=yes}
    Changes to these terms
    We may update this agreement by posting a notice in the launcher. If you do not like the update, stop playing. You cannot transfer your invitation, and items earned in the Beta will not carry over.
    If you break these rules we may close your account and seek compensation. Swedish law applies, without taking away protections you have where you live.
- id: charity-trustee
  marked: |
    Riverside Family Refuge
    Confidentiality pledge for board members and volunteers
    Why we ask for this
    People come to the Refuge at the worst time in their lives, and their safety depends on our discretion. Donors and staff also trust us with private matters. Everyone who serves here signs this pledge on joining and again each January.
    My pledge
    {I understand that the identities and circumstances of residents, the addresses of our houses, donor records, staff files, draft budgets and what is said in closed board sessions are confidential.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {I will assume that such information is confidential even when no one has told me so and nothing on the page says so.|explicit_identification=no}
    {I will draw on it only to carry out my role at the Refuge, and never for personal, political or business advantage.|limited_use=yes}
    {I will not repeat it to anyone outside the organization, including my spouse, my employer, the media or another agency.|sharing_with_third_parties=no}
    {I will not photocopy, forward or save to a personal device any case file or board packet.|permissible_copy=no}
    I will not leave papers where others can read them, and I will tell the Executive Director right away if I lose a key or think that information has gone astray.
    {If I am handed a subpoena or an officer insists that the law requires me to answer questions about a resident, I will inform the Executive Director before I respond.|notice_on_compelled_disclosure=yes} I know that this pledge does not override my duty to report suspected child abuse.
    I will disclose to the Chair any financial interest that I or my family have in a matter before the board, and will leave the room for the vote. I will not solicit gifts in the Refuge's name without the approval of the development committee.
    {When my term or my volunteering comes to an end, I will bring back all Refuge documents that I have.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {I accept that this pledge still binds me after I leave, for the rest of my life.|survival_of_obligations=yes}
    If the pledge is broken
    A concern will be looked into by two officers of the board, who will hear from the person involved. A volunteer may be asked to stop serving, and a board member may be removed under Article 6 of the bylaws. Some disclosures are also punishable under state law.
    Questions
    Ask the volunteer coordinator, Bettina Aldous, if you are unsure whether something can be shared. It is always better to ask first. The signed original is retained in the office, and you may have a copy on request.
    Complaints about the way the Refuge is run may be taken to the Chair or to the state charities office, and nobody will be penalized for raising one in good faith.
    I have read this pledge and have had my questions answered.
    Name ______________ Role ______________
    Signature ______________ Date ______________
- id: film-script-reader
  marked: |
    NON-DISCLOSURE LETTER - "THE SALT ORCHARD"
    Dear Ms. Kavanagh-Ito:
    Low Tide Pictures, LLC ("Producer") is considering you and your company, Foxglove Effects ("you"), for visual effects work on the above motion picture (the "Picture"). Before we send the screenplay we need your agreement to the following, which is a material inducement to Producer.
    (1) {"Production Information" means the screenplay, storyboards, casting, shooting schedule, budget and financing of the Picture and any personal information about its cast, however you come by it, including by overhearing it.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes}
    (2) {You shall read and use Production Information strictly for the purpose of preparing a bid.|limited_use=yes} {You may let up to three of your full-time employees read it, each of whom must first initial this letter.|sharing_with_employees=yes} {Freelancers, agents, publicists and all other third parties may not be given access.|sharing_with_third_parties=no}
    (3) Each script is individually numbered and watermarked. {Duplicating, scanning or transcribing any page is absolutely prohibited.|permissible_copy=no}
    (4) {You shall not confirm or deny, on social media or elsewhere, that you have been approached about the Picture or have signed this letter.|confidentiality_of_agreement=yes}
    (5) {All Production Information is owned by Producer throughout the universe, and nothing in this letter transfers or licenses any part of it to you.|no_licensing=yes}
    (6) {On Producer's demand you shall messenger back the script and all other materials, together with any notes, retaining none.|permissible_post_agreement_possession=no}
    (7) Producer acknowledges that you work on many projects, that similar themes recur, and {that you are not restricted in using material which you create independently of the Production Information|permissible_development_of_similar_information=yes} or {which a different studio or other third party rightfully supplies to you.|permissible_acquirement_of_similar_information=yes}
    (8) Because the harm from a leak would be very difficult to measure, you shall pay $50,000 for each breach as liquidated damages and not as a penalty. Producer may also seek an injunction. Your own remedy for any breach by Producer is limited to damages, and you may never enjoin the distribution or advertising of the Picture.
    (9) This letter is not an offer of employment or a commitment to engage you. You will not be reimbursed for the cost of your bid. Producer may assign this letter to any financier or distributor.
    (10) Disputes shall be resolved by confidential arbitration in Los Angeles before a retired judge. This letter is our entire understanding and cannot be changed orally.
    Kindly sign below and return a copy to our production office.
    Sincerely,
    Marcus Oduya, Head of Physical Production
    AGREED: ______________
- id: expert-witness
  marked: |
    CONSULTANT CONFIDENTIALITY AGREEMENT
    Thackeray Mutual Insurance Company ("Thackeray") retains Orrin Bellweather Actuarial, P.C. ("Consultant") to review its loss reserves (the "Engagement"). Fees are dealt with in a separate letter.
    I. INFORMATION. {In the Engagement, Consultant will be given claim files, reinsurance treaties, pricing assumptions and financial statements, and will interview Thackeray's managers; all that it learns from those documents and interviews is "Thackeray Information."|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} Information in Thackeray's published annual statement is excluded, as is {information that Consultant properly acquires from an industry bureau or another client who is free to share it.|permissible_acquirement_of_similar_information=yes}
    II. RESTRICTIONS. {Consultant covenants that Thackeray Information will be utilized in performing the Engagement and in no other connection, and will not be added to any benchmarking database.|limited_use=yes} {Consultant may make it known to those of its principals and staff who are working on the Engagement.|sharing_with_employees=yes} {It may also furnish it to an outside peer reviewer or data-entry subcontractor that has signed a counterpart of this Agreement.|sharing_with_third_parties=yes} {Consultant is permitted to make copies and extracts for its working papers.|permissible_copy=yes} It shall not remove any confidentiality legend from them.
    III. PROCESS. {Consultant shall, within two business days of receiving any summons, discovery request or regulatory order that seeks Thackeray Information, send Thackeray's General Counsel a copy of it.|notice_on_compelled_disclosure=yes} Thackeray will pay Consultant's hourly rates for time spent in responding.
    IV. WORKING PAPERS. {At the close of the Engagement Consultant shall give back the original files.|return_of_confidential_information=yes} {Because actuarial standards require it to be able to support its opinion, Consultant is entitled to retain its working papers, including Thackeray Information in them, for seven years.|permissible_post_agreement_possession=yes} {Article II applies to retained papers even though the Engagement has ended.|survival_of_obligations=yes}
    V. METHODS. Consultant's pre-existing models and spreadsheets remain its own. {Consultant gains no proprietary interest in Thackeray Information by reason of having processed it.|no_licensing=yes}
    VI. PERSONNEL. {Neither firm will, within a year after the final report, make an offer of employment to a member of the other's staff who worked on the Engagement, unless it has the other's consent.|no_solicitation=yes}
    VII. CONFLICTS. Consultant serves other insurers and may go on doing so. It shall give notice before accepting an assignment adverse to Thackeray in litigation.
    VIII. GENERAL. Headings are for convenience. Connecticut law governs. An invalid clause shall be narrowed as needed, and the remainder shall survive.
    Executed in duplicate on May 12, 2015.
- id: job-candidate
  marked: |
    Interview Confidentiality Form
    Thank you for visiting Sablewood Analytics. So that we can talk openly about the role, we ask every candidate to agree to a few points. This should take about three minutes to read.
    1. {Your interviewers may tell you about, or show you, unreleased features, revenue, clients and hiring plans.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {They will say clearly when something is confidential, or the slide will be labeled that way, and only those things are covered by this form.|explicit_identification=yes}
    2. {Please use what you learn for one thing only, which is deciding whether you want to work here.|limited_use=yes}
    3. {You agree not to share it with any other person or company, such as a recruiter or your current employer, and not to post it on a review site.|sharing_with_third_parties=no} You are welcome to tell people that you interviewed with us and what the experience was like.
    4. We do not want to hear anyone else's secrets. Do not disclose confidential information of your present or past employers in your answers or in your sample work. If a question seems to call for it, just tell us and we will move on.
    5. You have no duty regarding information that is on our website or otherwise public, that you knew before you applied, or {that you later hear from someone who has the right to tell you.|permissible_acquirement_of_similar_information=yes}
    6. {The take-home dataset is still ours after we send it to you, and we are not licensing it or any other intellectual property to you.|no_licensing=yes} You own the code that you write for the exercise, and we will not put it into our product.
    7. Nothing in this form stops you from answering truthfully if a court or government agency requires it, or from speaking about discrimination or other conduct that you believe is unlawful.
    8. This form is not a job offer. If we hire you, you will sign our employee agreement, which will take its place. Otherwise it applies for one year from today. {After that year it ends completely and you owe us nothing further.|survival_of_obligations=no}
    9. We keep your résumé and our interview notes for two years, and share them only with the employees involved in hiring and with the vendor that runs our applicant system. Write to our privacy team if you would like a copy or want them deleted sooner.
    10. We will reimburse reasonable travel costs if you send receipts within thirty days. Please return your visitor badge and parking pass at the front desk on your way out.
    11. Colorado law applies to this form. It can be changed only in a writing signed by our head of people operations.
    12. If a court finds part of this form unenforceable, the rest still applies. You may sign it electronically.
    Candidate name: ______________
    Signature: ______________
    Position applied for: ______________
