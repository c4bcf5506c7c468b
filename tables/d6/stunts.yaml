source: reup-transcribed
status: recovered
page: 109–118
rows:
  - {id: fairly-easy, name: A fairly easy stunt, adds: 1-5}
  - {id: tricky, name: A tricky stunt, adds: 6-10}
  - {id: very-hard, name: A very hard stunt, adds: 11-15}
  - {id: almost-impossible, name: An almost impossible stunt, adds: 16 up}
