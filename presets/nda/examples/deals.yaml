# Confidentiality letters and agreements for acquisitions, investments, loans and brokered sales. Invented and model-labelled.
- id: letter-public-target
  marked: |
    STRICTLY PRIVATE
    February 22, 2012
    Greywater Capital Partners IV, L.P.
    410 Lexham Avenue
    New York, New York
    Attention: Mr. Anselm Pruitt
    Ladies and Gentlemen:
    You have asked for information about Tolliver Instruments, Inc. (the "Company") so that you can consider a negotiated acquisition of the Company (a "Transaction"). The Company is prepared to provide it once you have countersigned this letter.
    {"Evaluation Material" means whatever the Company or its advisors furnish about its operations, finances, customers, personnel, technology or prospects, before or after today, orally or in any recorded medium, and whether or not identified as confidential, together with your own memoranda that draw on it.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} The term leaves out information that (i) the public has or later gains access to without a disclosure by you or your Representatives, (ii) you held before the Company approached you, {(iii) you obtain from a source that is not, to your knowledge, prohibited by a contractual or fiduciary duty from giving it to you,|permissible_acquirement_of_similar_information=yes} or {(iv) you generate independently and without violating this letter.|permissible_development_of_similar_information=yes} {Your "Representatives" are your partners, officers and employees and your attorneys, accountants, consultants and financial advisors, but not any co-investor or financing source that we have not approved.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    {You agree that the Evaluation Material will serve no purpose except your assessment of a Transaction and will not be used in a manner harmful to the Company.|limited_use=yes} {You will keep it secret, except that you may give it to those Representatives who require it to assist you in that assessment and who undertake to be bound as you are.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    {Unless the Company consents in writing, neither you nor your Representatives will tell any person that you have received Evaluation Material, that this letter has been signed, or that a Transaction is being or has been discussed, or reveal the price or status of any proposal.|confidentiality_of_agreement=yes}
    {Should you be asked or compelled in any legal or regulatory proceeding to produce Evaluation Material, you will advise the Company immediately, so that it can either contest the demand or excuse your compliance with this letter.|notice_on_compelled_disclosure=yes} Failing either, you may produce the part that your outside counsel says you must, and will ask that it be sealed.
    {If you decide against a Transaction you will say so promptly, and in that event, or whenever the Company directs, you will send back or destroy the Evaluation Material.|return_of_confidential_information=yes} {Your counsel and accountants may nonetheless hold on to one set to the extent that professional standards or applicable regulation so require.|permissible_post_agreement_possession=yes} {Neither returning the material nor ending our discussions releases you from your duties of confidentiality under this letter.|survival_of_obligations=yes}
    All requests for information, tours and management meetings are to go through Halden Brothers & Co., our financial advisor. {For eighteen months from today you will not, directly or through a portfolio company, solicit for employment or hire any officer of the Company or any employee you came to know in this process.|no_solicitation=yes} General advertisements that are not aimed at the Company's staff are not a breach.
    For one year you will not, unless our Board invites you in writing, (a) acquire or offer to acquire voting securities or assets of the Company, (b) take part in a solicitation of proxies, (c) join a "group" as the Exchange Act uses that word, or (d) do anything likely to force the Company to make an announcement on these subjects. You are aware that the federal securities laws bar a person holding material non-public information from trading on it.
    Neither the Company nor Halden Brothers vouches for the Evaluation Material, and only the representations in a signed definitive agreement will have legal effect. The Company may run the process as it sees fit, change the procedures without notice to you and reject any or all proposals.
    Sharing privileged documents with you is not meant to waive the privilege, since we have a common legal interest in pending litigation. Money would not adequately compensate a breach, and the Company may obtain specific performance. Delaware law governs this letter, and you submit to the Court of Chancery.
    Please sign and return one copy, whereupon it will be our binding agreement.
    Very truly yours,
    TOLLIVER INSTRUMENTS, INC.
    Confirmed and agreed: GREYWATER CAPITAL PARTNERS IV, L.P.
- id: letter-project-heron
  marked: |
    Private and confidential
    The Directors
    Ashcombe Leisure Group Limited
    3 September 2018
    Dear Sirs
    Project Heron
    1 Interpretation
    1.1 In this letter "Offer" means your possible offer for the share capital of Wrenfield Holiday Parks plc ("Wrenfield", "we" or "us").
    1.2 {"Information" means information of every kind about the trading, properties, bookings, pension schemes or financial position of our group which reaches you in writing, by word of mouth or through the data room.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes}
    1.3 {"Authorised Recipients" means your directors and senior employees, and the solicitors, reporting accountants and banks retained by you on the Offer.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    2 Your undertakings
    In consideration of our opening the data room, you shall:
    (a) treat the Information as secret and protect it against theft and unauthorised access;
    {(b) apply it exclusively to deciding whether, and on what terms, to make the Offer;|limited_use=yes}
    {(c) let it go no further than those Authorised Recipients who strictly need it for that decision;|sharing_with_employees=yes|sharing_with_third_parties=yes}
    {(d) refrain from printing or copying it beyond what is needed to brief the Authorised Recipients; and|permissible_copy=yes}
    (e) tell us straight away if you suspect that it has leaked.
    3 Secrecy of the approach
    {You shall make no announcement of, and shall not otherwise divulge, your interest in Wrenfield, our negotiations or the contents of this letter.|confidentiality_of_agreement=yes} Nothing in this letter stops Wrenfield making an announcement under the Takeover Code.
    4 Exceptions
    4.1 Paragraph 2 does not bite on Information which is already public, or {which is lawfully given to you by a person unconnected with us who is under no restraint in respect of it.|permissible_acquirement_of_similar_information=yes}
    4.2 {Where the Panel, a court or any regulatory body requires you to disclose Information, you shall, so far as the law allows, first inform us and consult us on the timing and wording of the disclosure.|notice_on_compelled_disclosure=yes}
    5 If talks end
    {On discussions being discontinued by either side you shall within seven days destroy or deliver up the Information and expunge it from your computers.|return_of_confidential_information=yes} {This does not extend to minutes of your board or to papers which you must preserve under law or the rules of a professional body.|permissible_post_agreement_possession=yes} {Your undertakings will remain binding for two years after such discontinuance.|survival_of_obligations=yes}
    6 Staff
    {You shall not for twelve months endeavour to entice away from our group any park manager or person employed in an executive capacity, whether or not that person would break a contract by leaving.|no_solicitation=yes}
    7 General
    You confirm that you act as principal and not as broker for another. Some of the Information may be inside information, and you consent to being made an insider. We accept no responsibility for its accuracy, though nothing here excludes liability for fraud. {No right or licence in the Information passes to you beyond what this letter spells out.|no_licensing=yes} This letter is subject to English law.
    Yours faithfully
    for Wrenfield Holiday Parks plc
    We agree to the above.
    for Ashcombe Leisure Group Limited
- id: business-broker-buyer
  marked: |
    SUNCOAST MAIN STREET BROKERS
    BUYER'S CONFIDENTIALITY AND REGISTRATION FORM
    Listing No. 4471 - Established Auto Repair Shop, Pinellas County
    The undersigned prospective purchaser ("Buyer") asks Broker for the name of, and details about, the business described above (the "Business"). Buyer acknowledges that Broker introduced the Business to Buyer and represents the Seller only.
    1) {Tax returns, profit and loss statements, payroll, lease terms, customer counts and everything else Buyer learns about the Business, verbally or on paper, is confidential.|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {Buyer will not let anyone know that the Business is for sale or that Buyer is negotiating for it.|confidentiality_of_agreement=yes}
    2) {Buyer may show the information to Buyer's attorney, CPA and lender for the purpose of getting their advice, after telling them about this form.|sharing_with_third_parties=yes}
    3) {The information is given so that Buyer can decide whether to purchase, and Buyer will not use it to compete with the Seller or for any other reason.|limited_use=yes}
    4) Buyer will not visit the premises or call the landlord or suppliers without an appointment made through Broker. {Buyer will not approach the Seller's mechanics or other employees, or offer any of them a job, for two years from this date.|no_solicitation=yes}
    5) {If Buyer decides not to go forward, Buyer will right away give Broker back all of the paperwork without keeping copies.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    6) All figures come from the Seller. BROKER HAS NOT VERIFIED THEM AND DOES NOT GUARANTEE THEM. Buyer is urged to make an independent investigation and to obtain independent legal and tax advice, and will look only to the Seller if something proves untrue.
    7) The Seller has agreed to pay Broker's commission. If within twenty-four months Buyer, a relative or a company in which Buyer has an interest buys, leases or manages the Business without going through Broker, Buyer will owe Broker the full commission, being ten percent of the asking price or $15,000, whichever is greater.
    8) Buyer states that Buyer has enough cash to make the down payment, has not filed for bankruptcy in the last seven years, and is not working for a competitor or a taxing authority. Buyer authorizes Broker to obtain a credit report and to disclose it to the Seller.
    9) The Seller is an intended beneficiary of this form and may sue on it. Venue lies in Pinellas County, Florida, and the prevailing party recovers its fees. A faxed copy counts as an original. Buyer acknowledges receiving a copy.
    10) Any offer must be presented through Broker with a deposit, which will be held in escrow and returned if the Seller does not accept within five days.
    Buyer: ______________ Phone: ______________
    Cash available: $__________ Agent: Lorna Castellanos
- id: real-estate-offering
  marked: |
    PRINCIPAL CONFIDENTIALITY AGREEMENT
    Property: Alder Commons, a 212-unit apartment community in Boise, Idaho
    Fenwright Realty Advisors ("Agent") has been retained by the owner ("Owner") to market the Property. Agent will release the offering memorandum to the party signing below ("Prospective Purchaser") on these conditions.
    A. {The offering memorandum, rent rolls, operating statements, tenant files and environmental reports (the "Offering Materials") are to be regarded as confidential whether or not they are so stamped.|explicit_identification=no|non_inclusion_of_non_technical_information=no}
    B. {Prospective Purchaser shall review the Offering Materials with a view to buying the Property for its own account and shall not exploit them in any other way.|limited_use=yes}
    C. {The Offering Materials may be made available to Prospective Purchaser's partners, employees, legal counsel and institutional lenders ("Related Parties") where, in its reasonable judgment, they need them to evaluate the purchase.|sharing_with_employees=yes|sharing_with_third_parties=yes} Related Parties shall be told of this Agreement and directed to comply with it.
    D. {The Offering Materials shall not be photocopied or duplicated, in whole or in part, without Agent's advance written approval.|permissible_copy=no}
    E. {They remain at all times the property of Owner.|no_licensing=yes} {Prospective Purchaser shall promptly return them, and any notes made from them, when Agent so requests or when it drops out of the bidding, whichever happens first.|return_of_confidential_information=yes|permissible_post_agreement_possession=no}
    F. {Prospective Purchaser shall not disclose to tenants, on-site staff or anybody else that discussions about a sale are occurring, or any of the terms under consideration.|confidentiality_of_agreement=yes}
    G. Prospective Purchaser is acting as a principal and has dealt with no broker but Agent. It will pay any other broker that claims through it and will hold Owner and Agent harmless from such claims.
    H. The Offering Materials contain selected information and do not purport to be all-inclusive. Projections rest on assumptions about the economy and competition that may not hold. Summaries of leases are qualified by the full documents, copies of which may be inspected at Agent's office. The Property will be sold as is, with all faults.
    I. Owner may withdraw the Property, change the price or end discussions with anyone at any time, with or without notice. Owner is not committed until a purchase contract has been fully executed and approved by its investment committee.
    J. {This Agreement and all of Prospective Purchaser's obligations under it shall terminate and be of no further effect one year from its date or on the closing of a sale to Prospective Purchaser, if earlier.|survival_of_obligations=no}
    ACCEPTED this ____ day of __________, 20__
    Company: ______________ By: ______________ Email: ______________
- id: venture-investor
  marked: |
    Nondisclosure Agreement
    Pollenworks, Inc. (the "Startup") and Third Meridian Ventures LLC (the "Investor") are talking about a possible Series A financing. They agree as follows as of the later date below.
    Scope. {"Protected Material" means the Startup's capitalization table, revenue figures, customer pipeline and product designs, but only where the Startup has marked the particular item "Confidential" before giving it to the Investor.|explicit_identification=yes|non_inclusion_of_non_technical_information=no} {Something said aloud in a pitch or board-style meeting counts only if the Startup says then that it is confidential and confirms that by email within ten days.|explicit_identification=yes|inclusion_of_verbally_conveyed_information=yes}
    What the Investor will do. The Investor will take reasonable steps to keep Protected Material from becoming public. {It will use Protected Material just to decide whether to invest and, if it invests, to monitor its investment.|limited_use=yes} {It can discuss Protected Material with its members and staff, and with outside lawyers and technical experts who owe it a duty of confidence.|sharing_with_employees=yes|sharing_with_third_parties=yes} It will not forward Protected Material to a portfolio company.
    What is not restricted. Protected Material does not take in anything that:
    • is common knowledge in the industry;
    • the Investor knew before the first meeting;
    {• another founder or other third party gives the Investor without apparent breach of a duty; or|permissible_acquirement_of_similar_information=yes}
    {• the Investor or its associates come up with on their own.|permissible_development_of_similar_information=yes}
    The Investor's business. The Startup knows that the Investor sees hundreds of plans a year and may fund companies that compete with the Startup. This Agreement does not limit whom the Investor may meet, advise or finance.
    Regulators. The Investor may disclose Protected Material where the law requires, including in a routine examination by a securities regulator, and does not have to tell the Startup that it has done so.
    Deleting material. If the Startup asks in writing, the Investor will delete the Protected Material from its active files. {The Investor can keep its investment committee memo and one copy of the supporting documents for compliance purposes.|permissible_post_agreement_possession=yes}
    No deal yet. Nothing here is an offer to sell or a solicitation of an offer to buy securities. Neither side owes the other a term sheet, exclusivity or expenses.
    Length. This Agreement lasts for twelve months. If the financing closes, the investor rights agreement will replace it.
    Law. Washington law applies. Any dispute goes to a single arbitrator in Seattle, though either side may ask a court for temporary relief. Electronic signatures are fine.
    Pollenworks, Inc., by Tamsin Okonkwo, CEO
    Third Meridian Ventures LLC, by Gil Haverkamp, Managing Member
- id: merger-of-equals
  marked: |
    CONFIDENTIALITY AGREEMENT
    AGREEMENT, dated July 30, 2009, between FIRST CALLOWAY BANCORP, a Virginia corporation, and PIEDMONT UNION FINANCIAL CORPORATION, a North Carolina corporation. A party furnishing information is called the "Provider" and a party obtaining it the "Recipient."
    Section 1. Review Material. {In exploring a possible business combination, each party expects to furnish written and oral information about its loan portfolio, deposits, earnings, compensation arrangements and strategic plans (the "Review Material").|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} Reports of examination that banking law forbids a party to share shall not be furnished. Review Material does not embrace information that is on file with the Securities and Exchange Commission, that the Recipient possessed beforehand, or {that becomes available to the Recipient from a person other than the Provider or its agents, provided that person is not known to be bound to keep it confidential.|permissible_acquirement_of_similar_information=yes}
    Section 2. Limitations. {The Recipient shall not, and shall cause its Representatives not to, make use of Review Material for any competitive or other purpose apart from weighing the combination.|limited_use=yes} {The Recipient shall not divulge Review Material except to its directors, officers, employees, investment bankers, auditors and counsel (its "Representatives") who are participating in the review.|sharing_with_employees=yes|sharing_with_third_parties=yes}
    Section 3. No Disclosure of Discussions. {Except as counsel advises is necessary under the securities laws, each party shall keep to itself the fact that the parties have exchanged information or are contemplating a combination, as well as the existence and provisions of this Agreement.|confidentiality_of_agreement=yes} Inquiries from the press shall be answered with "no comment."
    Section 4. Required Disclosure. In the event that the Recipient receives a subpoena or similar process calling for Review Material, it shall {(a) notify the Provider of the existence and terms of the request without delay,|notice_on_compelled_disclosure=yes} (b) confer with the Provider on whether to resist or narrow it, and (c) cooperate, at the Provider's cost, in seeking reliable assurance of confidential handling.
    Section 5. Employees. {Until the second anniversary hereof, neither party shall recruit, or induce to resign, any lending officer or other employee of the other with whom it had contact during the review.|no_solicitation=yes} {Nor shall either party employ such a person unless six months have passed since he or she left the other's service.|no_solicitation=yes}
    Section 6. Standstill. For the same period neither party shall purchase the other's common stock, propose a tender offer, or solicit consents from the other's shareholders, other than in a fiduciary capacity through its trust department.
    Section 7. Termination of Discussions. {Promptly after either party announces to the other that it does not wish to continue, each Recipient shall redeliver all written Review Material and destroy all summaries, and no reproduction or extract shall be retained.|return_of_confidential_information=yes|permissible_post_agreement_possession=no} {Review Material that was conveyed orally shall continue to be held under this Agreement notwithstanding the termination of discussions.|survival_of_obligations=yes|inclusion_of_verbally_conveyed_information=yes}
    Section 8. Miscellaneous. No failure to exercise a right operates as a waiver. Neither party shall have liability for errors in the Review Material. This Agreement inures to the benefit of successors and shall be construed under Virginia law.
    FIRST CALLOWAY BANCORP By: Harlan Voss, Chairman
    PIEDMONT UNION FINANCIAL CORPORATION By: Odette Rainey, President
- id: commodity-intermediaries
  marked: |
    NON-CIRCUMVENTION, NON-DISCLOSURE AND WORKING AGREEMENT
    Transaction code: UREA-46/0815
    WHEREAS the undersigned Parties desire to introduce to one another buyers, sellers and financiers of granular urea for their mutual benefit, and WHEREAS each has spent years and money to build its contacts,
    NOW THEREFORE IT IS IRREVOCABLY AGREED:
    1. No Party shall contact, deal with or close business with any buyer, seller or bank introduced by another Party so as to avoid payment of fees, and this applies to all renewals, extensions and rollovers.
    2. {The names, addresses, telephone numbers, bank coordinates, prices and commission structures made known by one Party to another, by voice, message or document, are confidential without any need to declare them so.|explicit_identification=no|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes}
    3. {THE PARTIES SHALL NOT IN ANY MANNER REVEAL SUCH INFORMATION TO ANY THIRD PARTY WITHOUT THE EXPRESS WRITTEN PERMISSION OF THE INTRODUCING PARTY.|sharing_with_third_parties=no}
    4. {No Party shall take advantage of such information for private gain or in any transaction other than the one for which it was given.|limited_use=yes}
    5. {The contacts so introduced are recognized as the exclusive and valuable property of the introducing Party, and the others obtain no claim to them.|no_licensing=yes}
    6. {This document itself and the fee arrangements under it shall be kept secret from end buyers and all other outsiders.|confidentiality_of_agreement=yes}
    7. In case of circumvention the injured Party shall be entitled to a penalty equal to the maximum commission it would have earned, plus all legal expenses of recovery.
    8. Commissions shall be paid by wire within three banking days of each shipment being paid for, according to a separate fee protection schedule. Each Party is responsible for its own taxes.
    9. Each Party declares that its funds are clean and of non-criminal origin and that it is not subject to international sanctions. Nothing exchanged hereunder is a solicitation of investment.
    10. No Party is liable for non-performance caused by war, strike, port closure or act of God.
    11. This Agreement is valid for five (5) years from signature. {Should it be cancelled or lapse, or should no shipment ever take place, Articles 1 to 6 shall nevertheless remain enforceable for a further three (3) years.|survival_of_obligations=yes}
    12. Disputes not settled amicably shall be finally decided by one arbitrator sitting in Singapore, in English. The signatories bind their companies, heirs and assigns. Copies transmitted electronically are deemed originals.
    Party A: Orsolya Trading FZE, seal and signature
    Party B: Mbeki-Larsen Commodities Ltd, seal and signature
- id: loan-participant
  marked: |
    To: Banque Verrières S.A., London Branch
    From: Stannard & Gault Bank plc, as Arranger
    Re: Calder Ports Limited (the "Borrower") - proposed £240,000,000 term facilities (the "Facilities")
    We understand that you are thinking of joining the syndicate. By countersigning you agree as follows, for our benefit and that of the Borrower.
    1. CONFIDENTIALITY {You will hold in confidence the information memorandum, the financial model and all else that we or the Borrower tell you, orally or otherwise, about the Borrower's business and the Facilities (the "Deal Information").|non_inclusion_of_non_technical_information=no|inclusion_of_verbally_conveyed_information=yes} {You will use it for the single purpose of deciding whether to lend.|limited_use=yes} {You will also keep confidential the fact that you have been invited and that terms are being negotiated.|confidentiality_of_agreement=yes}
    2. PERMITTED DISCLOSURE We agree that you may pass Deal Information:
    {(a) to officers and employees of your group, so far as your credit process demands;|sharing_with_employees=yes}
    {(b) to your auditors, solicitors and other professional advisers, if they are made aware that it is confidential and may be price-sensitive;|sharing_with_third_parties=yes}
    (c) to a court, tax authority or banking supervisor which is entitled to call for it; or
    (d) with the written agreement of ourselves and the Borrower.
    3. NOTIFICATION {Unless the law forbids it, you will let us know the full circumstances of any disclosure demanded under paragraph 2(c).|notice_on_compelled_disclosure=yes} You will likewise let us know on becoming aware of any breach of this letter.
    4. COPIES If we write to ask, you will return or erase the Deal Information so far as reasonably practicable. {You are excused from doing so to the extent that a regulator, or your internal audit policy, obliges you to maintain a record of it.|permissible_post_agreement_possession=yes}
    5. CONTINUING OBLIGATIONS {What you promise in this letter is continuing and is unaffected by the breakdown of negotiations between us.|survival_of_obligations=yes} It ceases when you accede to the facilities agreement or, if you do not, eighteen months after you last received Deal Information.
    6. NO RELIANCE Neither we nor any of our officers or employees has checked the Deal Information or is bound to update it. You will make your own independent appraisal of the Borrower's creditworthiness. We are not treating you as our client.
    7. NO FRONT RUNNING Until we declare syndication closed you will not make a price in, or solicit buyers for, any interest in the Facilities.
    8. LAW The Borrower may enforce this letter, but we and you may vary it without the Borrower's consent. It is governed by English law.
    For the Arranger: ______________
    Acknowledged for the proposed lender: ______________
