//! The network in candle, and one step of Double DQN.

use breadth_brick::{Action, Layer, Network, Observation};
use breadth_random::Random;
use candle_core::{Device, Error, Result, Tensor, Var};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};

use crate::replay_buffer::Transition;

const LAYER_SIZES: [usize; 4] = [Observation::LEN, 64, 64, Action::ALL.len()];

pub struct Learner {
    /// The network being trained: the weights and the biases of each layer, in turn.
    online: Vec<Var>,
    /// An older copy of it, which values the next state. Otherwise every step would move the very
    /// values that it aims at.
    target: Vec<Tensor>,
    optimizer: AdamW,
}

/// Weights drawn evenly within ±1/√inputs. Candle's own generator cannot be seeded on the CPU.
pub fn untrained(random: &mut Random) -> Result<Network> {
    let mut layers = Vec::new();
    for &[inputs, outputs] in LAYER_SIZES.array_windows() {
        let mut draw = |_| (random.fraction() * 2.0 - 1.0) / (inputs as f32).sqrt();
        let weights = (0..inputs * outputs).map(&mut draw).collect();
        let biases = (0..outputs).map(&mut draw).collect();
        layers.push(Layer { weights, biases });
    }
    Network::new(layers).map_err(Error::msg)
}

impl Learner {
    pub fn new(network: &Network) -> Result<Self> {
        let mut online = Vec::new();
        for Layer { weights, biases } in network.layers() {
            let outputs = biases.len();
            let inputs = weights.len() / outputs;
            online.push(Var::from_slice(weights, (outputs, inputs), &Device::Cpu)?);
            online.push(Var::from_slice(biases, outputs, &Device::Cpu)?);
        }
        // Without weight decay, AdamW is plain Adam.
        let parameters = ParamsAdamW {
            weight_decay: 0.0,
            ..Default::default()
        };
        let mut learner = Self {
            optimizer: AdamW::new(online.clone(), parameters)?,
            online,
            target: Vec::new(),
        };
        learner.refresh_target()?;
        Ok(learner)
    }

    /// Makes the target network a copy of the online one.
    pub fn refresh_target(&mut self) -> Result<()> {
        self.target.clear();
        for variable in &self.online {
            self.target.push(variable.detach().copy()?);
        }
        Ok(())
    }

    /// The weights as the pilot uses them.
    pub fn network(&self) -> Result<Network> {
        let mut layers = Vec::new();
        for [weights, biases] in self.online.as_chunks().0 {
            layers.push(Layer {
                weights: weights.flatten_all()?.to_vec1()?,
                biases: biases.to_vec1()?,
            });
        }
        Network::new(layers).map_err(Error::msg)
    }

    /// One gradient step, which moves the values of the actions taken toward what came of them.
    /// Returns the mean squared error before it.
    pub fn learn(&mut self, batch: &[Transition], learning_rate: f64) -> Result<f32> {
        let wanted = self.wanted_values(batch)?;
        let predicted = self.predicted_values(batch)?;
        let loss = candle_nn::loss::mse(&predicted, &wanted)?;
        self.optimizer.set_learning_rate(learning_rate);
        self.optimizer.backward_step(&loss)?;
        loss.to_scalar()
    }

    /// For each transition, its reward plus the discounted value of the state after it.
    ///
    /// This is where Double DQN differs from plain DQN. The online network chooses the next action,
    /// and the target network says what that is worth. One network doing both would pick its own
    /// overestimates.
    fn wanted_values(&self, batch: &[Transition]) -> Result<Tensor> {
        // Detached, so that no gradient flows through the choice.
        let online: Vec<Tensor> = self.online.iter().map(|it| it.detach()).collect();
        let after = stack(batch.iter().map(|it| it.after))?;
        let next_actions = forward(&online, &after)?.argmax_keepdim(1)?;
        let next_values = forward(&self.target, &after)?.gather(&next_actions, 1)?;
        let next_values = next_values.flatten_all()?.to_vec1::<f32>()?;

        let wanted = batch
            .iter()
            .zip(next_values)
            .map(|(transition, next_value)| transition.reward + transition.discount * next_value);
        Tensor::from_iter(wanted, &Device::Cpu)
    }

    /// For each transition, what the online network thinks that its action is worth.
    fn predicted_values(&self, batch: &[Transition]) -> Result<Tensor> {
        let online: Vec<Tensor> = self
            .online
            .iter()
            .map(|it| it.as_tensor().clone())
            .collect();
        let before = stack(batch.iter().map(|it| it.before))?;
        let actions = batch.iter().map(|it| it.action as u32);
        let actions = Tensor::from_iter(actions, &Device::Cpu)?.unsqueeze(1)?;
        forward(&online, &before)?.gather(&actions, 1)?.squeeze(1)
    }
}

/// A matrix with a row for each observation.
fn stack(observations: impl Iterator<Item = Observation>) -> Result<Tensor> {
    let numbers = observations.flat_map(|observation| observation.0);
    Tensor::from_iter(numbers, &Device::Cpu)?.reshape(((), Observation::LEN))
}

/// A matrix with a row for each observation, and in it the value of each action.
fn forward(parameters: &[Tensor], observations: &Tensor) -> Result<Tensor> {
    let mut activations = observations.clone();
    for (number, [weights, biases]) in parameters.as_chunks().0.iter().enumerate() {
        if number > 0 {
            activations = activations.relu()?;
        }
        activations = activations.matmul(&weights.t()?)?.broadcast_add(biases)?;
    }
    Ok(activations)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pilots_forward_pass_agrees_with_candle() {
        let mut random = Random::new(1);
        for network in [untrained(&mut random).unwrap(), Network::shipped()] {
            let learner = Learner::new(&network).unwrap();
            assert_eq!(learner.network().unwrap(), network);
            let seen: Vec<_> = (0..200)
                .map(|_| Observation(std::array::from_fn(|_| random.fraction() * 4.0 - 2.0)))
                .collect();
            let theirs = forward(&learner.target, &stack(seen.iter().copied()).unwrap())
                .unwrap()
                .to_vec2::<f32>()
                .unwrap();
            for (observation, theirs) in seen.iter().zip(theirs) {
                let ours = network.values(observation);
                assert!(
                    ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 1e-4),
                    "{ours:?} {theirs:?}"
                );
            }
        }
    }
}
