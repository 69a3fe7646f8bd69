// The job's steps, by name. The service keeps each step's state under that name.
export default {
  Sum(state, account, amount) {
    state[account] = (state[account] ?? 0) + Number(amount)
    return `${account}=${state[account]}`
  },
}
