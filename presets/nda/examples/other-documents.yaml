# Documents that are not non-disclosure agreements, so nothing is marked. Invented and model-labelled.
- id: sentencing-payroll-fraud
  marked: |
    Maureen Tolhurst, you may stay seated for now. You have pleaded guilty to fraud by abuse of position. For six years you ran the payroll of a family haulage firm with forty employees. You had access to its bank details and to confidential information about every member of staff, and you were trusted to work without supervision.
    You invented three drivers and paid their wages into accounts that you controlled. When the auditors asked for a copy of the timesheets you forged them. You filed a false return with the Revenue each year. The loss is £212,000, of which nothing has been returned.
    The fraud came to notice only when you were in hospital and a temporary clerk could not match the names. You did not disclose the third account until the police had found it independently. The owner tells me in his statement that the business barely survived and that he had to let five people go.
    This is high culpability. The starting point is five years. I take into account your age, your poor health and your previous good character, and I have read the letters from your daughters. After a trial the sentence would have been four and a half years. With full credit for your plea it is three years' imprisonment.
    You will serve half in custody and the remainder on licence. If you break the terms of the licence you may be returned to prison. You must provide information about your assets within 28 days for the purpose of confiscation proceedings.
- id: sentencing-company-safety
  marked: |
    The defendant company, Aldermoor Castings Limited, falls to be sentenced for failing to ensure the safety of its employees. On 9 February a fitter, Mr Pawel Drozd, was disassembling a conveyor drive when the belt started in reverse. He lost three fingers.
    The company had a written isolation procedure, but only one copy existed and it was kept in the manager's office. Employees who needed to know of it had been given no information or training. Contractors and other third parties were allowed to work on the line without a permit. An improvement notice had been served two years earlier about a similar machine.
    The company did notify the Executive promptly, as it was required by law to do, and it voluntarily disclosed the report of its own consultant. That is to its credit. It has retained Mr Drozd in a clerical post and paid for his treatment.
    I assess culpability as high and the harm as category 2. The financial information before me shows a turnover of £14 million, which makes this a medium organisation. I am told that a large fine would endanger jobs, but the accounts reveal a substantial dividend last year.
    The fine after trial would have been £480,000. I reduce it by one third to £320,000, payable over two years, with costs of £11,450. No sum can measure what Mr Drozd has lost, and the fine is not meant to.
- id: civil-judgment-house-sale
  marked: |
    JUDGMENT
    1. The claimants bought a cottage from the defendant in May 2018. They say that he failed to disclose that the cellar floods. He says that he told them orally during a viewing and that they should have commissioned an independent survey.
    2. The property information form asked whether any part of the property had ever flooded. The defendant ticked "No", signed the form and returned it to his solicitor, who sent a copy to the claimants.
    3. Documents obtained from a third party, the defendant's insurer, under an order for disclosure show two claims for water damage. The defendant did not retain the builder's invoices and could not explain why they had been destroyed.
    4. I prefer the evidence of the claimants. The estate agent's employee, who was present throughout, recalled no such conversation. Her notes are marked with the date and time and I accept them as accurate.
    5. The defendant relies on a clause excluding reliance on statements outside the contract. That clause expressly preserves written replies to enquiries, so it does not assist him. Nor is there anything in the point that the letter of claim gave too little notice.
    6. The measure of loss is the difference in value, which the joint expert puts at £38,000. There will be judgment for that sum with interest. Permission to appeal is refused.
- id: will-of-a-photographer
  marked: |
    LAST WILL AND TESTAMENT OF HORACE ELLWOOD PRYCE
    I, Horace Ellwood Pryce, of Knox County, Tennessee, being of sound mind, declare this to be my will and revoke all earlier wills and codicils.
    FIRST: I direct my Executor to pay my debts and funeral expenses and to file any tax return that the law requires.
    SECOND: I give my negatives and prints to the county historical society, which may copy and exhibit them as it sees fit. My cameras on loan from my brother are to be returned to him.
    THIRD: I give $2,000 to each person who is an employee of my studio at my death.
    FOURTH: I give the rest of my estate to my wife, Lenora, if she survives me by thirty days, and otherwise to my surviving children in equal shares.
    FIFTH: I name my daughter Cecily as Executor, to serve without bond. She may retain any asset for as long as she thinks wise, may sell property without notice or court order, and may hire attorneys, accountants and other advisers. I authorize any custodian of my digital accounts to disclose their contents and all related information to her.
    SIXTH: No beneficiary shall have any right to assign an interest under this will before distribution.
    Signed on April 3, 2011, before the witnesses below, who sign at my request and in my presence.
- id: flat-lease
  marked: |
    RESIDENTIAL TENANCY AGREEMENT
    1. The Landlord lets Flat 3, 27 Orchard Rise to the Tenant for twelve months from 1 September at a rent of £925 a month, payable in advance.
    2. The deposit of £1,060 will be held in an approved scheme, and the prescribed information will be given to the Tenant within thirty days. It will be returned at the end of the tenancy, less any sum that the Landlord is entitled to retain for damage.
    3. The Tenant shall use the flat only as a private home and shall not sublet it or share it with any third party.
    4. The Tenant shall not have copies of the keys cut, change the locks or dismantle any fitted furniture.
    5. The Tenant shall let the Landlord and its employees, agents and contractors enter on twenty-four hours' notice to inspect or repair.
    6. The Tenant shall pass on promptly any notice or order about the building that arrives from the council.
    7. The Landlord shall keep the structure and the heating in repair and give the Tenant a copy of the gas safety record each year.
    8. On termination the Tenant shall return all keys, remove all belongings and leave a forwarding address.
    9. Either party may end the tenancy after six months by two months' written notice.
    10. The Tenant confirms that he has disclosed any county court judgments against him and that the information in his application is true.
- id: gravel-supply-contract
  marked: |
    CONTRACT FOR THE SUPPLY OF AGGREGATE
    Stonebeck Quarries Ltd ("Seller") and Ferris Road Surfacing Ltd ("Buyer") agree:
    1. Seller shall supply up to 8,000 tonnes of crushed limestone at £19.40 a tonne, delivered, during the coming calendar year.
    2. Buyer shall give three working days' notice of each delivery and accurate information about site access. Seller's employees shall follow Buyer's site rules.
    3. Each load shall come with a weighbridge ticket marked with the grade. Buyer shall sign it and retain one copy.
    4. Buyer may have samples analysed by an independent laboratory. A load that fails the specification may be returned at Seller's cost, which is Buyer's sole remedy.
    5. Risk passes on tipping. The stone remains Seller's until it has been paid for.
    6. Invoices are due in thirty days. Seller may obtain credit references on Buyer from third parties.
    7. Seller holds every licence needed to work the quarry and shall disclose to Buyer any enforcement action that could interrupt supply.
    8. Neither party is liable for delay caused by flood, strike or other events beyond its control, provided that it notifies the other promptly.
    9. Either party may terminate if the other becomes insolvent or fails to cure a material breach within fourteen days.
    10. This contract supersedes all earlier quotations, oral or written, and is governed by English law.
- id: library-loan-procedure
  marked: |
    Procedure for interlibrary loans
    When a reader submits a request, the desk assistant checks that the information on the form is complete and that the library does not already hold a copy. If the form is incomplete, it is returned to the reader.
    The loans officer then searches the union catalogue and sends the request to a lending library. If the item is a journal article, the lender supplies a scan under its copyright licence. If it is a book, the lender posts it.
    On arrival, an employee records the item, marks the slip with the due date and sends the reader a notice. Rare books may be used only in the reading room. The reader must disclose any damage when handing the book back.
    If the book is not returned on time, the system issues an overdue notice and, after two weeks, an invoice. Otherwise the assistant packs the book and returns it by courier. The officer retains the postal receipt until the lender confirms delivery, and then closes the request. At the end of each month the supervisor compiles the figures and shares them with the finance office.
- id: allotment-minutes
  marked: |
    Minutes of the committee of the Fernhill Allotment Society, 14 March
    Present: Mrs Achebe (chair), Mr Lindo, Dr Pask, Ms Whitlow. Apologies: Mr Garrity.
    1. The minutes of the last meeting were approved and a copy was signed.
    2. Dr Pask disclosed that his nephew is an employee of one of the firms quoting for the fence, and took no part in item 4.
    3. The treasurer gave a verbal report. The annual return has been filed. The society holds £4,180, of which £1,500 is retained for emergencies. The accounts will be independently examined in May.
    4. Three quotations were considered. It was agreed to solicit a fourth before deciding.
    5. The council has given notice that the water will be off for a week in April. Ms Whitlow will put the information on the gate and tell those members who need to know because they keep hens.
    6. The rotavator has not been returned. Members are reminded that it is the property of the society and must be brought back on request.
    7. Few of the new fruit trees survived the frost. The nursery has offered replacements at half price.
    8. Discussions with the school about a shared plot are continuing, and the chair will announce progress in the newsletter.
    The meeting closed at 8.50 pm.
- id: news-data-breach
  marked: |
    Ferry operator admits passenger records were exposed
    A ferry company disclosed on Tuesday that information about some 90,000 passengers had been left on an unprotected server for almost a year.
    Skerry Line said that names, addresses and copies of passports were among the files. It learned of the problem from an independent researcher and gave notice to the regulator the following day. There was no sign that payment cards had been affected, it said.
    Two former employees, who asked not to be named, said managers had been warned in 2021. One said that a consultant's report marked "urgent" had gone unread. The company declined to say whether it had shared the data with third parties or why it had retained records of journeys made a decade ago.
    The chief executive, Ragna Moe, who returned from leave to deal with the incident, apologised at a press conference. "People trusted us and we let them down," she said.
    Lawyers have begun to solicit clients for a group claim. The operator, whose licence for the island routes expires next spring, is also in merger talks with a Danish rival, according to a stock exchange filing. Its shares fell six per cent before recovering in the afternoon.
- id: blender-warranty
  marked: |
    Limited warranty and safety information
    Read this leaflet before use and retain it for future reference. Use the blender only for preparing food in the home. Do not immerse the base in water or run it empty. Keep hands away from the blades, and unplug the appliance before cleaning.
    We warrant the motor for five years and other parts for two years from the date of purchase. The warranty does not apply to damage that (a) results from misuse, (b) is caused by accessories obtained from a third party, or (c) follows a repair by anyone other than our employees or authorised agents.
    To make a claim, give us notice within a reasonable time and return the product with a copy of your receipt. We will repair or replace it at our option. Replaced parts become our property. No dealer may extend this warranty, orally or in writing.
    The products in this range are marked with a crossed-out bin, which means that they must not be put in household waste. Your council can give you information about recycling points. Specifications may change without notice. Your statutory rights are not affected.
- id: parental-leave-policy
  marked: |
    Staff handbook, section 9: Parental leave
    All employees with six months' service may take up to twenty weeks of paid leave after a birth or adoption. Agency workers and consultants should ask their own employer about their entitlement.
    You should give your manager ten weeks' notice and send Human Resources a copy of the medical certificate or placement letter. You are not obliged to disclose a pregnancy earlier, although doing so lets us assess any risks in your work. Tell us verbally if that is easier, and we will confirm the dates in writing.
    While you are away you will retain your laptop and continue to earn holiday. Pension contributions continue throughout. We will send you information about vacancies and training unless you ask us not to. We may hire a temporary replacement.
    You have the right to return to the same job on the same terms. If you want to return early, give us eight weeks' notice. Requests for part-time hours will be answered within a month, and a refusal can be appealed to a director who has not been involved.
    This section does not form part of your contract and may be amended from time to time.
- id: planning-decision
  marked: |
    NOTICE OF DECISION
    Application 22/01873: conversion of a former print works to twelve dwellings
    The Council grants permission subject to the following conditions.
    1. The development shall begin within three years of the date of this notice and shall follow the drawings marked Revision C.
    2. No demolition shall take place until technical information about ground contamination has been submitted and approved. If the survey discloses solvents, the developer shall notify the Council immediately and stop work.
    3. The chimney and the stone frontage shall be retained. Replacement windows shall reproduce the pattern of the originals.
    4. The yard shall be used solely for residents' parking and for no other purpose.
    5. Employees and contractors shall not park in Mill Lane during construction. On completion of the works the verge shall be returned to its former condition.
    6. Any tree that does not survive for five years after planting shall be replaced.
    This permission does not confer any right to enter a neighbour's land, and a separate licence is needed for scaffolding on the highway. A copy of the officer's report is available on request. You may appeal within six months.
- id: personal-loan-note
  marked: |
    PROMISSORY NOTE
    For value received, Anton Greaves ("Borrower") promises to pay Millbrook Community Lending ("Lender") $18,000, with interest at 7.5 percent a year, in sixty monthly installments.
    Borrower shall use the proceeds to buy a delivery van. Borrower may prepay at any time without penalty. A fee of $25 is due for any check returned unpaid.
    Borrower represents that the financial information in his application is complete and that he has disclosed all of his debts. He shall send Lender a copy of his tax return each year and shall give prompt written notice of any change of address or employer.
    If a payment is more than thirty days late, Lender may declare the whole balance due. Borrower waives presentment, protest and notice of dishonor, and shall pay the reasonable costs of Lender's attorneys and collection agents. Lender may assign this Note to a third party without Borrower's consent.
    No delay by Lender is a waiver. Oral promises to extend credit are not enforceable. When the debt is paid, Lender will mark this Note "Cancelled" and return it to Borrower. Missouri law governs.
    Borrower acknowledges receiving a completed copy of this Note and of the federal cost-of-credit disclosure.
- id: lecture-on-cells
  marked: |
    Right, let's pick up where we left off. Last week I said that a cell stores its information in DNA, and today the question is how it makes a copy. The two strands separate, and each one serves as a template. So each daughter molecule retains one old strand, and that was shown by a lovely experiment with heavy nitrogen, in which the old material was marked and could be followed.
    Some viruses do it in reverse. They carry RNA, and they can't reproduce or even survive for long without a host. The enzyme responsible was discovered independently by two laboratories in the same year, and you'll notice that it broke what people had taken to be a rule. Engineers in the drug industry now use it every day.
    Do you need to know the names of all the polymerases? No. I won't disclose what's on the exam, but I care more about the logic than the list.
    A couple of notices before the break. Your essays will be returned on Friday. If you borrowed a model kit, please give it back to one of the lab employees. And the oral presentations start in week nine, so sign up on the sheet by the door.
