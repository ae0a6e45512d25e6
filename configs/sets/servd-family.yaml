cards:
  satan: {name: Not Today Satan, counter: true, copies: 2}
  bigno: {name: Big Fat No, counter: true, copies: 2}
  c1: {name: Request 1, holder: parent}
  c2: {name: Request 2, holder: child}
  c3: {name: Request 3, holder: parent}
  c4: {name: Request 4, holder: child}
  c5: {name: Request 5, holder: parent}
  c6: {name: Request 6, holder: child}
  c7: {name: Request 7, holder: parent}
  c8: {name: Request 8, holder: child}
  c9: {name: Request 9, holder: parent}
  c10: {name: Request 10, holder: child}
  c11: {name: Request 11, holder: parent}
  c12: {name: Request 12, holder: child}
  c13: {name: Request 13, holder: parent}
  c14: {name: Request 14, holder: child}
  c15: {name: Request 15, holder: parent}
  c16: {name: Request 16, holder: child}
  c17: {name: Request 17, holder: parent}
  c18: {name: Request 18, holder: child}
  c19: {name: Request 19, holder: parent}
  c20: {name: Request 20, holder: child}
  c21: {name: Request 21, holder: parent}
  c22: {name: Request 22, holder: child}
  c23: {name: Request 23, holder: parent}
  c24: {name: Request 24, holder: child}
  c25: {name: Request 25, holder: parent}
  c26: {name: Request 26, holder: child}
  c27: {name: Request 27, holder: parent}
  c28: {name: Request 28, holder: child}
  c29: {name: Request 29, holder: parent}
  c30: {name: Request 30, holder: child}
  c31: {name: Request 31, holder: parent}
  c32: {name: Request 32, holder: child}
  c33: {name: Request 33, holder: parent}
  c34: {name: Request 34, holder: child}
  c35: {name: Request 35, holder: parent}
  c36: {name: Request 36, holder: child}
  c37: {name: Request 37, holder: parent}
  c38: {name: Request 38, holder: child}
  c39: {name: Request 39, holder: parent}
  c40: {name: Request 40, holder: child}
  c41: {name: Request 41, firm: true, holder: parent}
  c42: {name: Request 42, firm: true, holder: child}
  c43: {name: Request 43, firm: true, holder: parent}
  c44: {name: Request 44, firm: true, holder: child}
  c45: {name: Request 45, firm: true, holder: parent}
  c46: {name: Request 46, firm: true, holder: child}
  c47: {name: Request 47, firm: true, holder: parent}
  c48: {name: Request 48, firm: true, holder: child}
