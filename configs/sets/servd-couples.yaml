cards:
  satan: {name: Not Today Satan, counter: true, copies: 2}
  bigno: {name: Big Fat No, counter: true, copies: 2}
  c1: {name: Request 1}
  c2: {name: Request 2}
  c3: {name: Request 3}
  c4: {name: Request 4}
  c5: {name: Request 5}
  c6: {name: Request 6}
  c7: {name: Request 7}
  c8: {name: Request 8}
  c9: {name: Request 9}
  c10: {name: Request 10}
  c11: {name: Request 11}
  c12: {name: Request 12}
  c13: {name: Request 13}
  c14: {name: Request 14}
  c15: {name: Request 15}
  c16: {name: Request 16}
  c17: {name: Request 17}
  c18: {name: Request 18}
  c19: {name: Request 19}
  c20: {name: Request 20}
  c21: {name: Request 21}
  c22: {name: Request 22}
  c23: {name: Request 23}
  c24: {name: Request 24}
  c25: {name: Request 25}
  c26: {name: Request 26}
  c27: {name: Request 27}
  c28: {name: Request 28}
  c29: {name: Request 29}
  c30: {name: Request 30}
  c31: {name: Request 31}
  c32: {name: Request 32}
  c33: {name: Request 33}
  c34: {name: Request 34}
  c35: {name: Request 35}
  c36: {name: Request 36}
  c37: {name: Request 37}
  c38: {name: Request 38}
  c39: {name: Request 39}
  c40: {name: Request 40}
  c41: {name: Request 41, firm: true}
  c42: {name: Request 42, firm: true}
  c43: {name: Request 43, firm: true}
  c44: {name: Request 44, firm: true}
  c45: {name: Request 45, firm: true}
  c46: {name: Request 46, firm: true}
  c47: {name: Request 47, firm: true}
  c48: {name: Request 48, firm: true}
