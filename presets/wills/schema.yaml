# Wills and codicils. Each event's roles are in reading order: who acts, who gets, what, on what condition, when.
name: wills
entities:
  Testator: The person whose will it is, by name, title or pronoun
  Beneficiary: A person or body that receives property under the will
  NonBeneficiary: A person who is named but neither inherits nor holds an office
  Executor: The executor, executrix or personal representative who administers the estate
  Trustee: A person or institution that holds property in trust
  Guardian: A person who is to care for a child or a dependent adult
  Conservator: A person who is to manage the property of a child or a dependent adult
  Witness: A person who watches the will being signed, and signs it too
  NotaryPublic: The officer before whom an oath or acknowledgment is made
  Will: This will, an earlier one, or a list of gifts attached to it
  Codicil: A document that amends a will
  Affidavit: A sworn statement, usually the witnesses' proof of the will
  Trust: An arrangement under which property is held for someone else
  Asset: Money, land or belongings, a share of them, or the whole estate
  Debt: Something that the testator or the estate owes
  Expense: A cost, as of the funeral, the last illness or the administration
  Tax: An estate, inheritance or other tax
  Bond: The bond that a fiduciary gives for faithful service
  Duty: Something that a person must do or is excused from doing
  Right: A power, option or permission
  Condition: A circumstance, requirement or manner that qualifies an act, such as an "if" clause, "being of sound mind" or "in equal shares"
  Time: A moment or period that is given relative to something else, such as "heretofore" or "at my death"
  Date: A calendar date, or a reference to one
  County: A county or its equivalent
  State: A state or province
events:
  WillCreation:
    description: The testator makes, publishes or declares a will, now or in the past
    roles:
      Testator: [Testator]
      Will: [Will]
      Condition: [Condition]
      Time: [Time]
      Date: [Date]
  Codicil:
    description: The testator makes a codicil, now or in the past
    roles:
      Testator: [Testator]
      Codicil: [Codicil]
      Condition: [Condition]
      Time: [Time]
      Date: [Date]
  Revocation:
    description: The testator cancels earlier wills or codicils
    roles:
      Testator: [Testator]
      Will: [Will]
      Codicil: [Codicil]
      Time: [Time]
  Bequest:
    description: Property is left to someone
    roles:
      Testator: [Testator]
      Executor: [Executor]
      Beneficiary: [Beneficiary]
      Asset: [Asset]
      Condition: [Condition]
      Time: [Time]
  Residual:
    description: Property falls into the residue of the estate
    roles:
      Asset: [Asset]
      Condition: [Condition]
  Give:
    description: A fee or reimbursement is paid
    roles:
      Executor: [Executor]
      NonBeneficiary: [NonBeneficiary]
      Asset: [Asset]
      Expense: [Expense]
  Removal:
    description: A person is left out of the will, or a debt owed to the testator is cancelled
    roles:
      Testator: [Testator]
      Executor: [Executor]
      NonBeneficiary: [NonBeneficiary]
      Asset: [Asset]
      Condition: [Condition]
  NonProbateInstrumentCreation:
    description: A trust is set up, or property is put in trust
    roles:
      Trustee: [Trustee]
      Trust: [Trust]
      Asset: [Asset]
      Condition: [Condition]
      Time: [Time]
  Nomination:
    description: Someone is appointed to an office, such as executor, trustee or guardian
    roles:
      Testator: [Testator]
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
      Conservator: [Conservator]
      Witness: [Witness]
      Condition: [Condition]
  Disqualification:
    description: Someone is unable to serve, or forfeits a gift
    roles:
      Testator: [Testator]
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
      Beneficiary: [Beneficiary]
      Asset: [Asset]
      Condition: [Condition]
  Renunciation:
    description: Someone declines an office or resigns from it
    roles:
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
  Direction:
    description: The testator orders or requests that something be done
    roles:
      Testator: [Testator, Asset]
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
      Witness: [Witness]
      NonBeneficiary: [NonBeneficiary]
      Duty: [Duty]
      Debt: [Debt]
      Expense: [Expense]
      Tax: [Tax]
      Bequest: ["event:Bequest"]
      Give: ["event:Give"]
      Removal: ["event:Removal"]
      NonProbateInstrumentCreation: ["event:NonProbateInstrumentCreation"]
      Nomination: ["event:Nomination"]
      Authorization: ["event:Authorization"]
      Excuse: ["event:Excuse"]
      SignWill: ["event:SignWill"]
      Attestation: ["event:Attestation"]
      Condition: [Condition]
      Time: [Time]
  Authorization:
    description: Someone is given a power or a right
    roles:
      Testator: [Testator]
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
      Beneficiary: [Beneficiary]
      NonBeneficiary: [NonBeneficiary]
      Right: [Right]
      Condition: [Condition]
      Time: [Time]
  Excuse:
    description: Someone is relieved of a bond, an inventory, an accounting or another duty
    roles:
      Testator: [Testator]
      Executor: [Executor, Will]
      Trustee: [Trustee]
      Guardian: [Guardian]
      Conservator: [Conservator]
      Beneficiary: [Beneficiary]
      NonBeneficiary: [NonBeneficiary]
      Bond: [Bond]
      Duty: [Duty, Bond]
      Condition: [Condition]
      Time: [Time]
  Probate:
    description: A will, or a claim against the estate, is proved in court
    roles:
      Testator: [Testator]
      Will: [Will]
      Debt: [Debt]
      Expense: [Expense]
      Tax: [Tax]
      Condition: [Condition]
      Time: [Time]
  Birth:
    description: A child is born
    roles:
      Beneficiary: [Beneficiary]
      Date: [Date]
  Death:
    description: Someone dies or fails to survive, in fact or by supposition
    roles:
      Testator: [Testator]
      Beneficiary: [Beneficiary, Condition]
      Executor: [Executor]
      Trustee: [Trustee]
      Guardian: [Guardian]
      NonBeneficiary: [NonBeneficiary]
      Condition: [Condition]
      Time: [Time]
  SignWill:
    description: The testator or a witness signs the will
    roles:
      Testator: [Testator]
      Witness: [Witness]
      Will: [Will]
      Condition: [Condition]
      Time: [Time]
      Date: [Date]
  Attestation:
    description: Someone witnesses the will, or certifies or swears to how it was made
    roles:
      Witness: [Witness]
      Testator: [Testator]
      Will: [Will]
      Affidavit: [Affidavit]
      Attestation: ["event:Attestation"]
      SignWill: ["event:SignWill"]
      WillCreation: ["event:WillCreation"]
      Condition: [Condition, Time]
      Time: [Time]
      Date: [Date]
  Notarization:
    description: A notary takes an oath or an acknowledgment
    roles:
      NotaryPublic: [NotaryPublic]
      Date: [Date]
