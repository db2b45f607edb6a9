# Remarks for other offences, and documents of other kinds. Invented and model-labelled.
# Each lists every variable as complete, since a file otherwise teaches absence only for the names that it marks.
- id: fraud-bookkeeper
  complete: &all [victim_sex, victim_employment, victim_pregnancy, victim_vulnerability, relationship, prior_convictions, remorse, age_mitigation, physical_abuse, emotional_abuse, domestic_abuse, premeditation, sexual_motive, minimum_term]
  marked: |
    R v Denise Harcourt

    1. Denise Harcourt, you have pleaded guilty to fraud by abuse of position. For eleven years you worked as the finance manager of a family joinery firm. Over six of those years you diverted £412,000 to accounts of your own, by means of 230 false invoices.

    2. The scheme was sophisticated and required significant planning. You invented three suppliers, designed their stationery and answered the auditors' letters on their behalf. The money went on holidays, a horse and a kitchen.

    3. The managing director, Mr Coyle, has made a statement. He is 68 and had meant to retire. He remortgaged his house to keep the business alive and had to make nine people redundant, some of whom are still unemployed. You attended their leaving drinks.

    4. This is culpability A and category 2 harm, moved up for the impact. The starting point is five years and the range runs from three to six.

    5. {You are 52 and have no previous convictions.|prior_convictions=no} That is usual in such cases; it is why you were trusted. {I accept that you are ashamed and that your apology to Mr Coyle is heartfelt.|remorse=yes} You have sold the horse and repaid £30,000. Your husband knew nothing, and your daughter, who is pregnant, will be without you when the baby comes.

    6. After a trial the sentence would have been six years. With a third off for your plea, it is four years' imprisonment. You will serve up to half in custody and the remainder on licence. I set a timetable for confiscation, and you are disqualified from acting as a director for eight years.
- id: drugs-conspiracy
  complete: *all
  marked: |
    Aaron Pike and Reece Dunmore, you are to be sentenced for conspiring to supply cocaine between January and August of last year. The line was advertised by bulk text message to some two hundred users, and the expert puts the total at about a kilogram and a half.

    Pike, you controlled the telephone, bought the stock and took the profit. Yours was a leading role, and the starting point is 11 years. {This is your third conviction for trafficking in class A drugs.|prior_convictions=yes} The statutory minimum of seven years therefore applies, although it makes no practical difference. You used the flat of an addict as a base. {The probation officer says that you regard prison as an occupational hazard and have no regret for the harm you cause.|remorse=no} {You are 35, and cannot plead youth.|age_mitigation=no} Allowing a quarter for your plea, the sentence is nine years.

    Dunmore, you were a runner on a bicycle, paid by the day. You were a college student and had run up a cannabis debt. {You were only 18, and your immaturity weighs heavily with me.|age_mitigation=yes} {You had never been arrested, let alone convicted.|prior_convictions=no} Since then you have found work in a kitchen and your girlfriend's parents have given you a home. {Your letter persuades me that you are genuinely remorseful.|remorse=yes} I can just bring the term down to two years, and I suspend it for two years. You will do 200 hours of unpaid work. If you commit any offence in that time you will come back before me.

    I order forfeiture and destruction of the drugs, scales and telephones. The cash will be dealt with under the Proceeds of Crime Act.
- id: company-river
  complete: *all
  marked: |
    Environment Agency v Northvale Dairies Limited

    1. The defendant company has admitted causing a water discharge activity without a permit. On 4 August a valve failed at its creamery and some 60,000 litres of effluent entered the beck. About 9,000 fish were killed over a stretch of five kilometres. The watercourse was particularly vulnerable because of the low summer flow, and it supports a protected population of crayfish.

    2. The valve had been reported as faulty in March. Its replacement was planned for the autumn shutdown. The alarm had been silenced because it kept sounding. An employee who had worked there for only a week was left in sole charge. I assess culpability as negligent, at the top of that bracket, and harm as category 1.

    3. Turnover in the last three years has averaged £140 million, so that this is a large organisation. The starting point is a fine of £300,000.

    4. {The company has two previous convictions for similar discharges, in 2015 and 2019.|prior_convictions=yes} That is a serious aggravating feature. On the other hand it reported the incident itself, has paid to restock the river and has spent £1.2 million on new plant. {Its chief executive has attended court to apologise in person, and I accept that the board's regret is sincere.|remorse=yes}

    5. The fine after trial would have been £600,000. I reduce it by one third to £400,000, payable within 28 days, together with costs of £38,450.
- id: perjury-councillor
  complete: *all
  marked: |
    Mr Stroud-Bellamy, the jury took less than two hours to convict you of perverting the course of justice. When your car was photographed at 58 miles an hour in a village, you named as the driver a former colleague who was then living in Portugal. When the police wrote again you forged a letter from him. When they came to see you, you produced a diary which you had rewritten.

    You would have received six points. You already had six, and I have no doubt that it was the prospect of a ban which led you to this.

    Offences of this kind undermine the whole system, and prison almost always follows. The deception was kept up for fourteen months and put an innocent man under suspicion. {You have shown no contrition whatever, and were still blaming your secretary this morning.|remorse=no}

    You are a retired accountant and served for twenty years as a councillor. {Fixed penalties aside, your character is unblemished.|prior_convictions=no} {I bear in mind that you are 78, and I shorten the sentence because of it.|age_mitigation=yes} Your wife is frail and depends on you, but I am told that your son can move in.

    I have considered the guideline on suspension and have concluded that only immediate custody will do. The least sentence I can pass is eight months. You will be disqualified for a minimum period of six months, extended to allow for your time in prison, and you will pay £4,200 towards the costs.
- id: broadband-contract
  complete: *all
  marked: |
    BUSINESS CONNECTIVITY TERMS

    1. Duration. The Service starts on the Activation Date and continues for a minimum term of 3 years. After that either party may end it on ninety days' written notice.
    2. Early termination. If the Customer cancels within the minimum term, it must pay the Charges for the remaining months, less a credit of five per cent.
    3. Relationship. The parties are independent contractors. Neither is the partner, agent or employee of the other.
    4. Planned works. The Supplier will give five days' notice of maintenance that is planned in advance, and will try to carry it out at night.
    5. Acceptable use. The Customer must not use the Service to send threatening, abusive or sexual material, or to probe any system for vulnerabilities.
    6. Personnel. The Supplier will check whether its engineers have previous convictions before sending them to a school or care home.
    7. Change of control. The Customer must tell the Supplier if any person acquires a controlling interest in it.
    8. Liability. Nothing here limits liability for death or personal injury caused by negligence. Otherwise each party's liability is capped at the Charges for one year.
    9. Law. English law governs these terms, and the courts of England and Wales alone may hear any dispute about them.
- id: will-of-marjorie
  complete: *all
  marked: |
    LAST WILL of MARJORIE ELLEN TUCKWELL, retired librarian, of Rose Cottage, Little Haddon

    1. I cancel every earlier will and codicil of mine.
    2. I appoint my husband Bernard and my neighbour Alice Penn as my executors and trustees.
    3. I give my piano to my sister Ruth, and £2,000 to my friend and former colleague Hilary Marsh.
    4. I give £10,000 to each grandchild of mine who reaches the age of 21 years, including any who is conceived but unborn at my death. My trustees may advance money to any of them who is a full-time student.
    5. My son Peter is unable by reason of disability to manage his affairs. My trustees shall hold one third of my estate for him for life, as a trust for a vulnerable beneficiary.
    6. I have made no provision for my former husband, from whom I was divorced in 1981. I regret that we were never reconciled.
    7. The rest I leave to Bernard if he outlives me by thirty days, and otherwise to my daughter Clare.
    8. I wish to be buried at St Michael's, with as little fuss as can be managed.

    Signed by Marjorie in front of us both, and then by each of us in front of her.
- id: safeguarding-procedure
  complete: *all
  marked: |
    Housing officers' procedure for responding to a disclosure

    This procedure applies whenever a tenant tells you, or you suspect, that someone is at risk at home. Domestic abuse can be physical, emotional, sexual or economic, and includes controlling or coercive behaviour. It may come from a partner, a former partner or a relative.

    1. Speak to the tenant alone. Never use a family member as an interpreter.
    2. Complete the risk checklist. Ask whether the tenant is pregnant or has recently had a baby, whether there has been a separation, and whether any previous violence is getting worse.
    3. Record whether the tenant is employed, studying or retired, since a workplace or college may offer a safe point of contact.
    4. If the score is 14 or more, refer the case to the multi-agency conference within two working days. The police representative will check for any criminal record.
    5. If a child or a vulnerable adult lives at the address, tell the safeguarding lead the same day.
    6. Offer a lock change and explain the options for an emergency move.

    Do not approach the alleged perpetrator or attempt mediation. An apology or a show of remorse does not lower the risk. Files are kept for a minimum of seven years and are then destroyed.
- id: news-bypass
  complete: *all
  marked: |
    Bypass opens after forty-year wait

    The first cars used the Elmstead bypass yesterday, four decades after it was first planned. The ribbon was cut by Nora Biggs, 88, a retired midwife who started the campaign with her late husband.

    "I was pregnant with my youngest when we wrote the first letter," she said. "He is a grandfather now, very nearly."

    The three-mile road cost £61 million and is expected to take 14,000 vehicles a day out of the High Street. The contractor must maintain it for a minimum of 25 years. Pupils from the primary school buried a time capsule beside the new roundabout.

    Not everyone is pleased. Raj Patel, who works as a butcher in the town, fears that the loss of passing trade will kill the smaller shops. "We know all our customers, but it's the strangers who buy the pies," he said. A wildlife trust says that a vulnerable colony of dormice has been cut in two.

    The council's leader said she was sorry for the months of disruption and thanked residents for their patience. The old road will close for resurfacing on Monday.
- id: news-sentencing-review
  complete: *all
  marked: |
    Ministers to review how murder is sentenced

    The government has asked for a fresh look at the rules which judges follow when setting minimum terms. At present the starting point for an adult is 15 years, rising to 25 where a weapon is taken to the scene and to 30 for killings involving a firearm, gain or sexual conduct.

    Campaigners say that this undervalues deaths in the home, where a knife is already to hand. They want a history of domestic abuse to carry more weight, and have called for the pregnancy of a victim to be named as an aggravating factor. Official figures suggest that women are far more likely than men to be killed by someone they know.

    Some lawyers urge caution. Judges can already take account of premeditation, vulnerability and previous convictions, a spokesman for the criminal bar said, and of youth or remorse on the other side. He noted that the average term had risen from about 13 years to more than 20 in a generation.

    The review will be led by a retired appeal judge and is due to report next autumn. Prison governors have asked that it consider the growing number of elderly inmates.
- id: maternity-policy
  complete: *all
  marked: |
    Staff handbook, family leave

    An employee who is pregnant should tell her manager no later than the fifteenth week before the baby is due. We will then assess the risks of her work to her and to her unborn child. She may take paid time off for antenatal appointments, and her husband, wife or partner may attend two of them.

    Up to 52 weeks of leave are available, whatever your length of service. Enhanced pay requires a minimum of two years' continuous employment. Students on placement and agency workers should ask the personnel office what applies to them.

    If your mother, father, son or daughter dies, you may take ten days of compassionate leave. Leave for the funeral of a friend or colleague is at your manager's discretion.

    Nobody may be belittled, threatened or treated less well for using this policy, or because of age or sex. Complaints are handled under the grievance procedure. In deciding on a sanction, the panel will consider any earlier warnings and whether the person concerned has apologised.
- id: tenancy-agreement
  complete: *all
  marked: |
    AGREEMENT FOR THE LEASE OF A WORKSHOP

    The Landlord lets Unit 6, Tanyard Lane, to the Tenant for a term of 15 years from 1 May. The rent is £9,600 a year, payable quarterly in advance, and is to be reviewed in every fifth year.

    The Tenant must keep the inside in good repair, must not cause a nuisance to any neighbour, and must not share occupation with a stranger to this lease. The Tenant confirms that it has inspected the Unit and takes it with any history of damp or previous damage.

    The Tenant may break the lease once it has served at least six years of the term, by giving six months' notice. Time spent fitting out, agreed at 45 days, counts towards that period.

    If the Tenant, being an individual, dies, the personal representatives may surrender the lease within a year. If the rent is 21 days late, the Landlord may re-enter.

    The Guarantor, who is the Tenant's brother, will make good any default. Each party bears its own legal costs.
- id: allotment-minutes
  complete: *all
  marked: |
    Minutes of the annual meeting of the Fernhill Allotment Society

    Twenty-six members attended. Apologies were received from Mr and Mrs Lowe. The meeting stood in silence for Stan Whitby, who died peacefully in June at the age of 90. He had worked as a bus conductor and had held plot 12 for 41 years. His wife has given his tools to the society.

    The treasurer reported a balance of £1,870. Rents will rise by two pounds, with the usual reduction for pensioners and the unemployed.

    The late frost killed most of the early potatoes, and young brassicas remain vulnerable to pigeons. There was a long discussion about controlling bindweed. Miss Arkwright said that with a little planning the skip could be shared with the bowls club.

    The shed was broken into twice. The police have no evidence of who was responsible and cannot be sure that the incidents are linked. A new padlock has been bought.

    The chairman was re-elected for a term of three years. The meeting closed at 8.50 and tea was served.
