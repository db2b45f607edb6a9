# Passages with nothing to find, from wills and from other kinds of document. Invented and model-labelled.
- id: nothing-to-find-1
  marked: |-
    ARTICLE IV
- id: nothing-to-find-2
  marked: |-
    GENERAL PROVISIONS
- id: nothing-to-find-3
  marked: |-
    Page 2 of 5
- id: nothing-to-find-4
  marked: |-
    Headings are for convenience only and do not affect meaning.
- id: nothing-to-find-5
  marked: |-
    [Remainder of page intentionally left blank]
- id: nothing-to-find-6
  marked: |-
    Words in the singular include the plural, and words of one gender include all genders.
- id: nothing-to-find-7
  marked: |-
    SECTION 9. MISCELLANEOUS
- id: nothing-to-find-8
  marked: |-
    Prepared by Lomax & Finch LLP, 220 Commerce Street, Suite 400
- id: nothing-to-find-9
  marked: |-
    * * * * *
- id: nothing-to-find-10
  marked: |-
    Schedule A (continued)
- id: nothing-to-find-11
  marked: |-
    ITEM III
- id: nothing-to-find-12
  marked: |-
    SECOND:
- id: nothing-to-find-13
  marked: |-
    ARTICLE VIII
    CONSTRUCTION
- id: nothing-to-find-14
  marked: |-
    KNOW ALL PERSONS BY THESE PRESENTS:
- id: nothing-to-find-15
  marked: |-
    [Address-2]
- id: nothing-to-find-16
  marked: |-
    (SEAL)
- id: nothing-to-find-17
  marked: |-
    ______________________________
- id: nothing-to-find-18
  marked: |-
    Page Two
- id: nothing-to-find-19
  marked: |-
    If any provision is held invalid, the others shall remain in force.
- id: nothing-to-find-20
  marked: |-
    Recorded in Book 14, page 302.
- id: nothing-to-find-21
  unrelated: true
  marked: |-
    The Receiving Party shall hold the Confidential Information in strict confidence and shall not disclose it to any third party without prior written consent.
- id: nothing-to-find-22
  unrelated: true
  marked: |-
    If the Recipient is required by law to make a disclosure, it shall give the Discloser prompt notice so that a protective order may be sought.
- id: nothing-to-find-23
  unrelated: true
  marked: |-
    Upon termination of this Agreement, each party shall return or destroy all documents and property of the other within thirty (30) days.
- id: nothing-to-find-24
  unrelated: true
  marked: |-
    IN WITNESS WHEREOF, the parties have caused this Supply Agreement to be executed by their duly authorized officers.
- id: nothing-to-find-25
  unrelated: true
  marked: |-
    Nothing in this Agreement grants the Consultant any right, title or interest in the Company's patents.
- id: nothing-to-find-26
  unrelated: true
  marked: |-
    This Agreement supersedes all prior agreements and understandings between the parties, and is governed by the laws of the State of Delaware.
- id: nothing-to-find-27
  unrelated: true
  marked: |-
    The Company may seek an injunction without posting bond or other security if the Employee breaches this Section.
- id: nothing-to-find-28
  unrelated: true
  marked: |-
    Tenant shall pay the rent on the first day of each month, together with all taxes and expenses charged against the premises.
- id: nothing-to-find-29
  unrelated: true
  marked: |-
    The Supplier hereby appoints the Distributor as its sole agent in the Territory, provided that the sales targets are met.
- id: nothing-to-find-30
  unrelated: true
  marked: |-
    This Mutual Non-Disclosure Agreement is made on 4 March 2019 between Orrery Labs Ltd and Pellucid Systems Inc.
- id: nothing-to-find-31
  unrelated: true
  marked: |-
    Borrower promises to pay the principal sum of $40,000, with interest, in equal monthly installments.
- id: nothing-to-find-32
  unrelated: true
  marked: |-
    The obligations in clause 3 shall survive the expiry of this Agreement for five years.
- id: nothing-to-find-33
  unrelated: true
  marked: |-
    I have considered the submissions of counsel, and in my judgment the appeal must be dismissed.
- id: nothing-to-find-34
  unrelated: true
  marked: |-
    I sentence you to four years' imprisonment. I direct that the time you have spent on remand shall count towards that term.
- id: nothing-to-find-35
  unrelated: true
  marked: |-
    I give you full credit for your guilty plea, and I take into account that your wife and children depend on you.
- id: nothing-to-find-36
  unrelated: true
  marked: |-
    The victim died at the scene. Her death has left her mother and her two sons without support, as I have read in their statements.
- id: nothing-to-find-37
  unrelated: true
  marked: |-
    If you commit another offence during the next two years, you will be brought back before me and I will revoke the order.
- id: nothing-to-find-38
  unrelated: true
  marked: |-
    In my view the witness was truthful, and I accept her evidence that the defendant signed the cheque in her presence.
- id: nothing-to-find-39
  unrelated: true
  marked: |-
    I make a compensation order in the sum of £1,200, and you are disqualified from driving for eighteen months.
- id: nothing-to-find-40
  unrelated: true
  marked: |-
    For these reasons I would allow the appeal and remit the matter to the County Court. I agree with my colleague on costs.
- id: nothing-to-find-41
  unrelated: true
  marked: |-
    It is ordered that the defendant be released on bond pending trial, on condition that he surrender his passport.
- id: nothing-to-find-42
  unrelated: true
  marked: |-
    Dear Aunt Ro, I am sorry it has taken me so long to write. My husband and I will be driving up in June if the car holds out.
- id: nothing-to-find-43
  unrelated: true
  marked: |-
    I am writing to resign from my position as office manager. I leave my files with Dana, who knows them well.
- id: nothing-to-find-44
  unrelated: true
  marked: |-
    Thanks for your message. I will send my comments on Friday, and I give you my word there won't be many.
- id: nothing-to-find-45
  unrelated: true
  marked: |-
    I gave my old bike to my nephew last summer and he has hardly been off it since.
- id: nothing-to-find-46
  unrelated: true
  marked: |-
    Please find my invoice attached. I would be grateful if you could pay my travel expenses as soon as possible.
- id: nothing-to-find-47
  unrelated: true
  marked: |-
    To whom it may concern: I have known Ms. Adair for nine years and I recommend her without reservation.
- id: nothing-to-find-48
  unrelated: true
  marked: |-
    The clerk checks the claim and, if it is complete, forwards it to the manager, who signs it and authorizes payment.
- id: nothing-to-find-49
  unrelated: true
  marked: |-
    When an order arrives, the warehouse picks the goods. If an item is out of stock, the customer is notified and the order is cancelled.
- id: nothing-to-find-50
  unrelated: true
  marked: |-
    Visitors must sign the register in the presence of a guard and shall wear a badge at all times.
- id: nothing-to-find-51
  unrelated: true
  marked: |-
    Divide the dough equally between two tins and leave it to rise for an hour.
- id: nothing-to-find-52
  unrelated: true
  marked: |-
    The executor service runs each task on a worker thread; if a task fails, the remaining tasks are revoked.
- id: nothing-to-find-53
  unrelated: true
  marked: |-
    The governor appointed Lena Marsh to the state water board on Tuesday, after the previous chair resigned.
- id: nothing-to-find-54
  unrelated: true
  marked: |-
    Two people died when a truck overturned in Marion County on Sunday night, witnesses told police.
- id: nothing-to-find-55
  unrelated: true
  marked: |-
    Real estate prices rose again in March, and analysts expect property taxes to follow.
- id: nothing-to-find-56
  unrelated: true
  marked: |-
    The board nominated three directors and declared a dividend of forty cents a share.
- id: nothing-to-find-57
  unrelated: true
  marked: |-
    We thank the reviewers for their comments. Our results suggest that trust in institutions declines with household debt.
- id: nothing-to-find-58
  unrelated: true
  marked: |-
    Interviewer: And how did you feel about that?
    Participant: I told my sister I would give it a year, and if nothing changed I would leave.
- id: nothing-to-find-59
  unrelated: true
  marked: |-
    I hereby certify that I mailed a copy of the foregoing motion to opposing counsel.
- id: nothing-to-find-60
  unrelated: true
  marked: |-
    I agree to the terms of service and authorize the clinic to bill my insurer.
- id: nothing-to-find-61
  unrelated: true
  marked: |-
    The Treasurer shall keep the accounts of the Association and shall serve without compensation until a successor is elected.
- id: nothing-to-find-62
  unrelated: true
  marked: |-
    I will take two bundles of firewood if you give me the extra water.
