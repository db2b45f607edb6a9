# Four short wills, each person one entity throughout. Invented and model-labelled.
- id: whole-wills-1
  marked: |-
    {LAST WILL AND TESTAMENT|Will#will} OF {ARLIE J. McCASLIN|Testator#t}

    {I|Testator#t}, {Arlie J. McCaslin|Testator#t}, {an {adult|Condition#adult} resident|Testator#t} of {Chester County|County#county}, {Tennessee|State#state}, {being of sound mind and memory|Condition#sound-mind}, {do hereby make and declare|@WillCreation#make} {this|Will#will} {{my|Testator#t} Last Will and Testament|Will#will}, {revoking|@Revocation#revoke} {all wills|Will#will2} {heretofore|Time#when} {made|@WillCreation#make2} by {me|Testator#t}.

    ITEM I

    {I|Testator#t} {direct|@Direction#direct} {{my|Testator#t} Executor|Executor#executor} {to pay {{my|Testator#t} lawful debts|Debt#debt} and {funeral expenses|Expense#funeral}|Duty#pay} {as soon after {my|Testator#t} {death|@Death#death} as possible|Time#when2}.

    ITEM II

    {I|Testator#t} {give, devise and bequeath|@Bequest#gift} {all {my|Testator#t} property of every kind|Asset#property} to {{my|Testator#t} wife|Beneficiary#wife}, {Reba McCaslin|Beneficiary#wife}, {if {she|Beneficiary#wife} survives me|Condition#if-survives}.

    {If {{my|Testator#t} wife|Beneficiary#wife} {does not survive|@Death#death2} me|Condition#if-wife}, {I|Testator#t} {give|@Bequest#gift2} {said property|Asset#property} to {{my|Testator#t} daughter|Beneficiary#daughter}, {Joyce Plunk|Beneficiary#daughter}, {in fee simple|Condition#fee-simple}.

    ITEM III

    {I|Testator#t} {appoint|@Nomination#appoint} {Hoyt Naylor|Executor#executor} as {Executor|Executor#executor} of {this Will|Will#will} and {direct|@Direction#direct2} that {he|Executor#executor} serve {{without|@Excuse#excuse} {bond|Bond#bond}|Condition#without-bond}.

    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t} {have signed|@SignWill#sign} {this Will|Will#will} {on this 10th day of May, 1994|Date#date}.

    {Signed|@SignWill#sign2} by {Arlie J. McCaslin|Testator#t} as {{his|Testator#t} Last Will|Will#will} {in {our|Witness#witness} presence|Condition#presence}, and {we|Witness#witness}, {at {his|Testator#t} request|Condition#request}, {have subscribed|@SignWill#sign3} {our|Witness#witness} names as {witnesses|Witness#witness}.
  events:
    make: {Testator: t, Will: will, Condition: [adult, sound-mind]}
    revoke: {Testator: t, Will: will2}
    make2: {Testator: t, Will: will2, Time: when}
    direct: {Testator: t, Executor: executor, Duty: pay, Time: when2}
    death: {Testator: t}
    gift: {Testator: t, Beneficiary: wife, Asset: property, Condition: if-survives}
    death2: {Beneficiary: wife}
    gift2: {Testator: t, Beneficiary: daughter, Asset: property, Condition: [if-wife, fee-simple]}
    appoint: {Testator: t, Executor: executor}
    direct2: {Testator: t, Excuse: excuse}
    excuse: {Executor: executor, Bond: bond}
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    sign2: {Testator: t, Will: will, Condition: presence}
    sign3: {Witness: witness, Will: will, Condition: request}
- id: whole-wills-2
  marked: |-
    {LAST WILL AND TESTAMENT|Will#will}

    {I|Testator#t}, {[Person-1]|Testator#t}, of [Address-1], {McNairy County|County#county}, {Tennessee|State#state}, {being of disposing mind|Condition#disposing-mind}, {make and publish|@WillCreation#make} {this instrument|Will#will} as {{my|Testator#t} Last Will|Will#will}.

    FIRST: {I|Testator#t} {bequeath|@Bequest#gift} {{my|Testator#t} sewing machine and china|Asset#sewing} to {{my|Testator#t} niece|Beneficiary#niece}, {[Person-2]|Beneficiary#niece}.

    SECOND: {All the rest of {my|Testator#t} estate|Asset#rest} {I|Testator#t} {devise and bequeath|@Bequest#gift2} to {[Person-2]|Beneficiary#niece} and {{my|Testator#t} nephew|Beneficiary#nephew}, {[Person-3]|Beneficiary#nephew}, {equally|Condition#equally}.

    THIRD: {I|Testator#t} {nominate|@Nomination#appoint} {[Person-4]|Executor#person} as {Executrix|Executor#person}. {Should {[Person-4]|Executor#person} {be unable to serve|@Disqualification#unable}|Condition#should-person}, {I|Testator#t} {nominate|@Nomination#appoint2} {[Person-5]|Executor#person2}. {I|Testator#t} {excuse|@Excuse#excuse} {both|Executor#person|Executor#person2} from {bond|Bond#bond} and {inventory|Duty#inventory}.

    {WITNESS|@Attestation#attest} {my|Testator#t} hand {this 7th day of July, 2002|Date#date}.

    {We|Witness#witness}, {the undersigned|Witness#witness}, {certify|@Attestation#attest2} that {[Person-1]|Testator#t} {signed|@SignWill#sign} {the foregoing Will|Will#will} {in {our|Witness#witness} sight|Condition#sight}.

    {Sworn to|@Notarization#notarize} before {me|NotaryPublic#notary} {this 7th day of July, 2002|Date#date}.

    {Notary Public|NotaryPublic#notary}
  events:
    make: {Testator: t, Will: will, Condition: disposing-mind}
    gift: {Testator: t, Beneficiary: niece, Asset: sewing}
    gift2: {Testator: t, Beneficiary: [niece, nephew], Asset: rest, Condition: equally}
    appoint: {Testator: t, Executor: person}
    unable: {Executor: person}
    appoint2: {Testator: t, Executor: person2, Condition: should-person}
    excuse: {Testator: t, Executor: [person, person2], Bond: bond, Duty: inventory}
    attest: {Testator: t, Date: date}
    attest2: {Witness: witness, SignWill: sign}
    sign: {Testator: t, Will: will, Condition: sight}
    notarize: {NotaryPublic: notary, Date: date}
- id: whole-wills-3
  marked: |-
    {THIS|Will#will} is {the last Will|Will#will} of {me|Testator#t} {EDITH CONSTANCE VARLEY|Testator#t} of 3 Fellside Road, Kendal, {Cumbria|County#county}.

    1. {I|Testator#t} {REVOKE|@Revocation#revoke} {all earlier Wills|Will#will2} and {Codicils|Codicil#codicil}.

    2. {I|Testator#t} {APPOINT|@Nomination#appoint} {{my|Testator#t} solicitor|Executor#solicitor} {Hugh Brathay|Executor#solicitor} to be {{my|Testator#t} Executor|Executor#solicitor}.

    3. {I|Testator#t} {GIVE|@Bequest#gift} {{my|Testator#t} longcase clock|Asset#longcase} to {{my|Testator#t} grandson|Beneficiary#grandson} {Oliver Varley|Beneficiary#grandson}.

    4. {{My|Testator#t} Executor|Executor#solicitor} {may|@Authorization#empower} {sell {{my|Testator#t} house|Asset#house}|Right#sell} {as {he|Executor#solicitor} thinks fit|Condition#thinks-fit}.

    5. {I|Testator#t} {GIVE|@Bequest#gift2} {the residue of {my|Testator#t} estate|Asset#residue} to {{my|Testator#t} daughter|Beneficiary#daughter} {Frances Varley|Beneficiary#daughter} {absolutely|Condition#absolutely} but {if {she|Beneficiary#daughter} {dies|@Death#death} before me|Condition#if-dies} {I|Testator#t} {GIVE|@Bequest#gift3} {it|Asset#residue} to {the said Oliver Varley|Beneficiary#grandson}.

    {SIGNED|@SignWill#sign} by {the Testatrix|Testator#t} {on 2 October 2016|Date#date} {in {our|Witness#witness} presence|Condition#presence} and {attested|@Attestation#attest} by {us|Witness#witness} {in {hers|Testator#t}|Condition#hers}.
  events:
    revoke: {Testator: t, Will: will2, Codicil: codicil}
    appoint: {Testator: t, Executor: solicitor}
    gift: {Testator: t, Beneficiary: grandson, Asset: longcase}
    empower: {Testator: t, Executor: solicitor, Right: sell, Condition: thinks-fit}
    gift2: {Testator: t, Beneficiary: daughter, Asset: residue, Condition: absolutely}
    death: {Beneficiary: daughter}
    gift3: {Testator: t, Beneficiary: grandson, Asset: residue, Condition: if-dies}
    sign: {Testator: t, Will: will, Condition: presence, Date: date}
    attest: {Witness: witness, Will: will, Condition: hers}
- id: whole-wills-4
  marked: |-
    {{My|Testator#t} Will|Will#will}

    {I|Testator#t} am {Noemi Alcaraz|Testator#t} and {I|Testator#t} live in {Pima County|County#county}, {Arizona|State#state}. {I|Testator#t} {am making|@WillCreation#make} {this will|Will#will} {myself|Testator#t}, and {I|Testator#t} {cancel|@Revocation#revoke} {any older will|Will#will2}.

    {I|Testator#t} {leave|@Bequest#gift} {{my|Testator#t} half of the community property|Asset#half} to {{my|Testator#t} husband|Beneficiary#husband}, {Gil Alcaraz|Beneficiary#husband}. {I|Testator#t} {leave|@Bequest#gift2} {{my|Testator#t} savings bonds|Asset#savings} to {{my|Testator#t} son|Beneficiary#son}, {Mateo|Beneficiary#son}.

    {If {Gil|Beneficiary#husband} {dies|@Death#death} first|Condition#if-gil}, {Mateo|Beneficiary#son} {gets|@Bequest#gift3} {everything|Asset#everything}, and {I|Testator#t} {name|@Nomination#appoint} {{my|Testator#t} cousin|Guardian#cousin} {Pilar Soto|Guardian#cousin} as {{his|Beneficiary#son} guardian|Guardian#cousin}.

    {I|Testator#t} {choose|@Nomination#appoint2} {Wes Tolman|Executor#wes} as {{my|Testator#t} personal representative|Executor#wes}. {I|Testator#t} {want|@Direction#direct} {Wes|Executor#wes} {to pay {{my|Testator#t} bills|Debt#debt}|Duty#pay}. {He|Executor#wes} {does not need|@Excuse#excuse} {a bond|Bond#bond}.

    {Signed|@SignWill#sign} {April 18, 2021|Date#date}
    {Noemi Alcaraz|Testator#t}
  events:
    make: {Testator: t, Will: will}
    revoke: {Testator: t, Will: will2}
    gift: {Testator: t, Beneficiary: husband, Asset: half}
    gift2: {Testator: t, Beneficiary: son, Asset: savings}
    death: {Beneficiary: husband}
    gift3: {Testator: t, Beneficiary: son, Asset: everything, Condition: if-gil}
    appoint: {Testator: t, Guardian: cousin, Condition: if-gil}
    appoint2: {Testator: t, Executor: wes}
    direct: {Testator: t, Executor: wes, Duty: pay}
    excuse: {Executor: wes, Bond: bond}
    sign: {Testator: t, Date: date}
