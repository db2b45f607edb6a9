# The testator's closing clause and signature. Invented and model-labelled.
- id: signing-1
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t}, {Marguerite A. Okafor|Testator#t}, {have set {my|Testator#t} hand|@SignWill#sign} to {this Will|Will#will} at Lakewood, {Ohio|State#state}, {this 14th day of February, 2018|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-2
  marked: |-
    {I|Testator#t} {am signing|@SignWill#sign} {this will|Will#will} {on July 8, 2022|Date#date}, {in front of {two witnesses|Witness#witness}|Condition#front-witnesses}.
  events:
    sign: {Testator: t, Will: will, Condition: front-witnesses, Date: date}
- id: signing-3
  marked: |-
    {AS WITNESS|Condition#witness} {my|Testator#t} hand {I|Testator#t} {have signed|@SignWill#sign} {this {my|Testator#t} Will|Will#will} {the day and year first above written|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness, Date: date}
- id: signing-4
  marked: |-
    {IN TESTIMONY OF WHICH|Condition#testimony-which}, {I|Testator#t} {hereunto subscribe|@SignWill#sign} {my|Testator#t} name and affix {my|Testator#t} seal to {this|Will#will}, {{my|Testator#t} Last Will and Testament|Will#will}, {typed on four sheets|Will#will}, {in the presence of {the witnesses named below|Witness#witness}|Condition#presence-witnesses}, {on [Date-1]|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: [testimony-which, presence-witnesses], Date: date}
- id: signing-5
  marked: |-
    {I|Testator#t}, {[Person-1]|Testator#t}, {the testator|Testator#t}, {sign|@SignWill#sign} {my|Testator#t} name to {this instrument|Will#will} {this 3rd day of November, 2009|Date#date}, and, {being duly sworn|Condition#duly-sworn}, {declare|@WillCreation#make} that {it|Will#will} is {{my|Testator#t} will|Will#will}, that {{I|Testator#t} act willingly|Condition#act-willingly}, and that {{I|Testator#t} am of sound mind and under no constraint|Condition#am-sound}.
  events:
    sign: {Testator: t, Will: will, Date: date}
    make: {Testator: t, Will: will, Condition: [duly-sworn, act-willingly, am-sound]}
- id: signing-6
  marked: |-
    {Executed|@SignWill#sign} by {me|Testator#t} at Carson City, {Nevada|State#state}, {on the 22nd day of September, 1997|Date#date}.
  events:
    sign: {Testator: t, Date: date}
- id: signing-7
  marked: |-
    {In witness whereof|Condition#witness-whereof} {I|Testator#t} {have signed|@SignWill#sign} at the end and {initialed|@SignWill#sign2} the margin of {each page|Will#will} {for greater security|Condition#greater-security}, and {I|Testator#t} {do publish|@WillCreation#make} {the whole|Will#will} as {{my|Testator#t} Last Will|Will#will}, {this 30th day of June, 1994|Date#date}, in {Greene County|County#county}, {Missouri|State#state}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    sign2: {Testator: t, Will: will, Condition: greater-security}
    make: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-8
  marked: |-
    ______________________ {Signature|@SignWill#sign} of {[Person-1]|Testator#t}, {Testatrix|Testator#t}
  events:
    sign: {Testator: t}
- id: signing-9
  marked: |-
    {Because {I|Testator#t} can no longer hold a pen|Condition#because-can}, {I|Testator#t} {have directed|@Direction#direct} {Omar Haddad|NonBeneficiary#omar} {to {sign|@SignWill#sign} {my|Testator#t} name to {this Will|Will#will}|Duty#sign2} {in {my|Testator#t} conscious presence|Condition#conscious-presence} {on January 17, 2021|Date#date}.
  events:
    direct: {Testator: t, NonBeneficiary: omar, Duty: sign2, Condition: because-can}
    sign: {Testator: t, Will: will, Condition: conscious-presence, Date: date}
- id: signing-10
  marked: |-
    WITNESS {my|Testator#t} {signature|@SignWill#sign} and seal, at [City-1], {Mississippi|State#state}, {on this the 5th day of December, 1986|Date#date}.
  events:
    sign: {Testator: t, Date: date}
- id: signing-11
  marked: |-
    {In Witness Whereof|Condition#witness-whereof}, and having read {it|Will#will} through, {I|Testator#t}, {[Person-1]|Testator#t}, {have hereunto set {my|Testator#t} hand and seal|@SignWill#sign} to {{my|Testator#t} Last Will and Testament|Will#will} {this 8th day of July, 1999|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-12
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t} {have signed|@SignWill#sign}, {published and declared|@WillCreation#make} {this writing|Will#will} to be {{my|Testator#t} Last Will and Testament|Will#will}, at Alamo, {Crockett County|County#county}, {Tennessee|State#state}, {on this 12th day of August, 1996|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    make: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-13
  marked: |-
    {IN TESTIMONY WHEREOF|Condition#testimony-whereof}, {I|Testator#t} {have hereunto set {my|Testator#t} hand|@SignWill#sign} {this the 3rd day of February, 1984|Date#date}.
  events:
    sign: {Testator: t, Condition: testimony-whereof, Date: date}
- id: signing-14
  marked: |-
    {WITNESS|@Attestation#attest} {my|Testator#t} hand {this 21st day of November, 1992|Date#date}.
  events:
    attest: {Testator: t, Date: date}
- id: signing-15
  marked: |-
    {Witness|@Attestation#attest} {my|Testator#t} hand and seal, {on this the 2nd day of May, 2003|Date#date}.
  events:
    attest: {Testator: t, Date: date}
- id: signing-16
  marked: |-
    WITNESS {MY|Testator#t} {SIGNATURE|@SignWill#sign}, {this 9th day of October, 1998|Date#date}.
  events:
    sign: {Testator: t, Date: date}
- id: signing-17
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t}, {[Person-1]|Testator#t}, {do hereunto subscribe|@SignWill#sign} {my|Testator#t} name to {this|Will#will} {{my|Testator#t} Last Will and Testament|Will#will}, consisting of {three typewritten pages|Will#will}, {in the presence of {the witnesses whose names appear below|Witness#witness}|Condition#presence-witnesses}, {this 27th day of January, 1989|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: [witness-whereof, presence-witnesses], Date: date}
- id: signing-18
  marked: |-
    {In Witness Whereof|Condition#witness-whereof}, {I|Testator#t} {have hereto affixed|@SignWill#sign} {my|Testator#t} signature and {do declare|@WillCreation#make} {the foregoing|Will#will} to be {{my|Testator#t} Last Will|Will#will} {before {these attesting witnesses|Witness#witness}|Condition#before-these} {on this 4 day of June, 2000|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: [witness-whereof, before-these], Date: date}
    make: {Testator: t, Will: will, Condition: [witness-whereof, before-these], Date: date}
- id: signing-19
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t} {sign|@SignWill#sign} and {publish|@WillCreation#make} {this Will|Will#will} {on [Date-1]|Date#date}, and {I|Testator#t} {have asked|@Direction#direct} {the persons below|Witness#witness} to {sign|@SignWill#sign2} as {witnesses|Witness#witness} {in {my|Testator#t} sight|Condition#sight} and {in the sight of {each other|Witness#witness}|Condition#sight2}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    make: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    direct: {Testator: t, Witness: witness, SignWill: sign2}
    sign2: {Witness: witness, Will: will, Condition: [sight, sight2]}
- id: signing-20
  marked: |-
    {This the 16th day of April, 1987|Date#date}.
- id: signing-21
  marked: |-
    {Dated|@SignWill#sign} {March 8, 2005|Date#date}.
  events:
    sign: {Date: date}
- id: signing-22
  marked: |-
    {This 29 day of September, 1995|Date#date}. {WITNESSES|Witness#witness}:
- id: signing-23
  marked: |-
    ({Signature|@SignWill#sign} of {Testator|Testator#t}) {[Person-1]|Testator#t}
  events:
    sign: {Testator: t}
- id: signing-24
  marked: |-
    ____________________
    {VELMA RUTH STALLINGS|Testator#t}, {TESTATRIX|Testator#t}
- id: signing-25
  marked: |-
    ({Signature|@SignWill#sign} of {first witness|Witness#witness}) residing at [Address-2] ({Signature|@SignWill#sign2} of {second witness|Witness#witness2}) residing at [Address-3]
  events:
    sign: {Witness: witness}
    sign2: {Witness: witness2}
- id: signing-26
  marked: |-
    {I|Testator#t} {have initialed|@SignWill#sign} {each of the preceding pages|Will#will} {for better identification|Condition#better-identification}, and {I|Testator#t} {now sign|@SignWill#sign2} {this last page|Will#will} {of {my|Testator#t} own free will|Condition#own-free} {this 1st day of July, 2010|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: better-identification}
    sign2: {Testator: t, Will: will, Condition: own-free, Date: date}
- id: signing-27
  marked: |-
    {SIGNED|@SignWill#sign} by {me|Testator#t} at Dresden, {Weakley County|County#county}, {Tennessee|State#state}, {this 18th day of December, 1979|Date#date}.
  events:
    sign: {Testator: t, Date: date}
- id: signing-28
  marked: |-
    {IN WITNESS|Condition#witness} {I|Testator#t} {have set {my|Testator#t} hand|@SignWill#sign} to {this {my|Testator#t} Will|Will#will} at Dunedin {this 5th day of March 2012|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness, Date: date}
- id: signing-29
  marked: |-
    {I|Testator#t} {wrote|@WillCreation#make} all of {this|Will#will} {in {my|Testator#t} own handwriting|Condition#own-handwriting} and {signed|@SignWill#sign} {it|Will#will} {on Sept. 9, 2017|Date#date}.
  events:
    make: {Testator: t, Will: will, Condition: own-handwriting}
    sign: {Testator: t, Will: will, Date: date}
- id: signing-30
  marked: |-
    {IN TESTIMONY WHEREOF|Condition#testimony-whereof}, {I|Testator#t} {have hereunto signed, sealed|@SignWill#sign}, {and declared|@WillCreation#make} {this document|Will#will} as {{my|Testator#t} Will|Will#will} in {Fayette County|County#county}, {Tennessee|State#state}, {on this 25th day of March, 2002|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: testimony-whereof, Date: date}
    make: {Testator: t, Will: will, Condition: testimony-whereof, Date: date}
- id: signing-31
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t} {have hereunto subscribed|@SignWill#sign}, {published and declared|@WillCreation#make} {the foregoing|Will#will} as {{my|Testator#t} Last Will|Will#will}, in {Hardin County|County#county}, {Tennessee|State#state}, {on this 19 day of April, 1999|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
    make: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-32
  marked: |-
    {IN WITNESS WHEREOF|Condition#witness-whereof}, {I|Testator#t} {have executed|@SignWill#sign} {this|Will#will} {{my|Testator#t} Last Will and Testament|Will#will} {on this the 28th day of February, 1983|Date#date}.
  events:
    sign: {Testator: t, Will: will, Condition: witness-whereof, Date: date}
- id: signing-33
  marked: |-
    {In testimony whereof|Condition#testimony-whereof} {I|Testator#t} {have hereto set {my|Testator#t} hand|@SignWill#sign} {in the presence of {two witnesses|Witness#witness}|Condition#presence-witnesses} {this 13th day of June, 1977|Date#date}.
  events:
    sign: {Testator: t, Condition: [testimony-whereof, presence-witnesses], Date: date}
- id: signing-34
  marked: |-
    {WITNESS|@Attestation#attest} {MY|Testator#t} HAND at Selmer, {Tennessee|State#state}, {this 5 day of January, 1990|Date#date}.
  events:
    attest: {Testator: t, Date: date}
