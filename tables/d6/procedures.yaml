# `rule` says how much worse a failure leaves the patient.
source: reup-transcribed
status: recovered
page: 104–105
rows:
  - {id: bacta, name: "Bacta, with (A) medicine", band: very-easy}
  - {id: bacta-untrained, name: "Bacta, with first aid or Technical", band: heroic, rule: bacta}
  - {id: bacta-equipment, name: "Bacta, by the equipment chapter", band: easy, rule: bacta, page: 342}
  - {id: surgery, name: "Surgery, in a facility", band: easy, rule: surgery}
