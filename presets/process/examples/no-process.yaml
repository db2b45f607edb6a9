# Texts that describe no process, so nothing is marked. Invented and model-labelled.
- id: company-history
  unrelated: true
  marked: |
    Halvorsen & Daughters was founded in 1931 as a rope works. Today the group employs 640 people at three sites and supplies mooring systems to ports on four continents. The family still holds a majority of the shares. Turnover rose by six per cent last year, although margins remain under pressure from steel prices.
- id: department-overview
  unrelated: true
  marked: |
    The Customer Operations division consists of four teams and reports to the Chief Operating Officer. It is responsible for billing, complaints and retention. Most staff work from home two days a week. The division has a reputation for low turnover, and its managers tend to come from within.
- id: opinion-on-mapping
  unrelated: true
  marked: |
    I have never believed that a diagram fixes anything. If people distrust each other, no swimlane will help, and if they get along they hardly need one. Consultants love workshops because workshops are billable. Meanwhile the real problems, pay and staffing, stay exactly where they were.
- id: notation-definitions
  unrelated: true
  marked: |
    A gateway is a point at which paths diverge or converge. An exclusive gateway permits exactly one outgoing path, whereas a parallel gateway activates all of them. A pool represents an organisation. Events differ from tasks in that they have no duration.
- id: glossary
  unrelated: true
  marked: |
    Glossary

    Deductible: the part of a loss that the insured bears.
    Endorsement: a written change to a policy.
    Insured: the person or company named in the schedule.
    Subrogation: the insurer's right to stand in the place of the insured.
- id: confidentiality-clause
  unrelated: true
  marked: |
    7. Nothing in this Agreement obliges either party to enter into any further transaction. All materials remain the property of Brightwater Labs, and no warranty is given as to their accuracy. If a court holds any part of this clause void, the remainder is unaffected.
- id: liability-clause
  unrelated: true
  marked: |
    The Supplier's total liability, whether in contract or otherwise, is limited to the charges for the preceding twelve months. Neither party is liable for loss of profit. This Agreement is governed by the law of Scotland and supersedes all earlier understandings between the parties.
- id: will-residue
  unrelated: true
  marked: |
    I, Ottilie Marsh, being of sound mind, revoke my earlier wills. My cottage at Fenby goes to my nephew Caspar, and whatever else I own to the lifeboat charity. If Caspar dies before me, his children take his share equally.
- id: will-trustee-powers
  unrelated: true
  marked: |
    My trustees have all the powers of an absolute owner and need not furnish any bond. No beneficiary's interest may be pledged or attached. Words in the singular include the plural. It is my wish, though not my direction, that the orchard stay in the family.
- id: sentencing-remarks
  unrelated: true
  marked: |
    Mr Tarrow, you are forty-four and have no previous convictions. The jury rejected your account, and so do I. The victim trusted you. I have read the statement of her sister, who describes a loss that no sentence can repair. I accept that the attack was not planned.
- id: appeal-judgment
  unrelated: true
  marked: |
    The appellant contends that the tribunal misread section 12. We disagree. The words are plain, and if the legislature had intended an exception it would have said so. The second ground was not argued below and has no merit in any event. The appeal is dismissed with costs.
- id: news-bridge
  unrelated: true
  marked: |
    The Aldmoor bridge will stay shut until spring, the council said on Tuesday, after engineers found cracks in two piers. Shop owners on the east bank called the news a disaster. A ferry that last ran in 1988 may return, while bus fares are frozen for the time being.
- id: news-earnings
  unrelated: true
  marked: |
    Shares in Corvane Bank fell four per cent on Thursday after the lender missed forecasts. Its chief executive blamed weak demand for mortgages. Analysts were divided: some expect a recovery next year, whereas others see a takeover as the likelier outcome.
- id: match-report
  unrelated: true
  marked: |
    Rovers dominated the first half but went in a goal down. Okonjo equalised from the spot on the hour, and the keeper saved twice in stoppage time. The draw leaves them ninth. Their manager praised the crowd and refused to discuss his future.
- id: product-blurb
  unrelated: true
  marked: |
    The Lumo 3 is our quietest dishwasher yet. It holds fourteen place settings, uses nine litres of water and fits under any standard worktop. Available in white or brushed steel. Five-year guarantee included.
- id: job-advert
  unrelated: true
  marked: |
    We are looking for an experienced warehouse supervisor. You have at least three years in logistics, a forklift licence and a calm manner. We offer thirty days of holiday, a pension and free parking. Knowledge of Polish or Romanian is an advantage.
- id: paper-abstract
  unrelated: true
  marked: |
    Waiting times in outpatient clinics vary widely, and the causes are poorly understood. Our data cover 41 clinics over six years. Size explains little of the variation, while the share of part-time staff explains almost a third. The findings suggest that continuity matters more than capacity.
- id: mission-statement
  unrelated: true
  marked: |
    Our customers are at the heart of everything we do. We value honesty, curiosity and care for the planet. Quality is everyone's job, from the boardroom to the loading bay, and we are proud of the communities in which we work.
- id: system-landscape
  unrelated: true
  marked: |
    The company's IT landscape has grown historically. The ERP system dates from 2004 and runs on two servers in the basement. The CRM system is a cloud product with about ninety users. There is no common customer number, and documentation is scarce or out of date.
- id: pain-points
  unrelated: true
  marked: |
    Interviewees named three weaknesses. Responsibilities are unclear, the average lead time of nineteen days is too long, and nobody has an overview of open cases. Roughly a fifth of all orders contain errors. Management regards the situation as serious but not critical.
- id: landscape
  unrelated: true
  marked: |
    The valley narrows above the village, and the road gives way to a track. Larches cover the southern slope. In June the meadows are full of orchids, though snow can lie in the gullies until August. There is one inn, which is closed on Mondays.
- id: meeting-apology
  unrelated: true
  marked: |
    Dear all, I am sorry that I missed yesterday's meeting; my train was stuck outside Derby for two hours. The slides look good to me. I have no strong view on the logo. Have a lovely weekend, Priya
- id: contents-page
  unrelated: true
  marked: |
    Quality Manual, revision 9

    Contents
    1. Scope
    2. Normative references
    3. Terms and abbreviations
    4. Roles
    5. Document history

    Owner: Head of Quality. Printed copies are uncontrolled.
- id: auditor-role
  unrelated: true
  marked: |
    Auditors are the referees of the financial world. They are supposed to be independent, yet they depend on their clients for fees, a tension that regulators have worried about for decades. A good auditor is sceptical without being hostile. Large firms dominate the market.
- id: camping-chat
  unrelated: true
  marked: |
    A: We really need the extra firewood, my kids feel the cold.
    B: I understand, but so does my mother. Water matters less to us.
    A: That sounds fair to me. Nice weather for it, anyway!
