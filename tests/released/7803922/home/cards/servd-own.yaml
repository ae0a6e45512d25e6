format: 1
cards:
  own1: {name: Thé au lit, text: Bring tea.}
